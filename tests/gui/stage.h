/* The real application and its real templates, in this process, in Korean, on a private X server.
 * Every test starts with default settings and an empty data folder. */
#pragma once

#include "gui/nb-application.h"
#include "gui/nb-window.h"

/* In main, in place of g_test_init() and g_test_run(). */
void stage_init(int *argc, char ***argv);
int stage_run(void);

typedef struct {
    NbApplication *application;
    GSettings *settings;
    GtkWidget *window; /* NULL once it is closed */
} Stage;

/* Launches with these space-separated command-line options. */
Stage *stage_open(const char *options);

/* Ends the program without a question and launches it again, keeping settings and data. */
void stage_relaunch(Stage *stage, const char *options);

/* Checks that the window and the application are finalized. */
void stage_close(Stage *stage);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Stage, stage_close)

/* Runs the main loop until it is idle. */
void settle(void);

/* Runs the main loop until the condition holds. */
#define WAIT_UNTIL(condition)                                                                      \
    do {                                                                                           \
        const gint64 deadline = g_get_monotonic_time() + G_TIME_SPAN_MINUTE;                       \
        while (!(condition)) {                                                                     \
            wait_a_moment(deadline, #condition);                                                   \
        }                                                                                          \
    } while (0)
void wait_a_moment(gint64 deadline, const char *condition);

/* Runs the main loop until @widget has been laid out and drawn afresh. */
void wait_for_frame(GtkWidget *widget);

NbGameModel *stage_model(const Stage *stage);

/* The dialog in front, or else the window. */
GtkWidget *stage_top(const Stage *stage);

/* Such as "win.new-game" or "win.digits(4)". */
void stage_act(const Stage *stage, const char *detailed_action);

/* The digit entry's GtkEntry. */
GtkEditable *stage_entry(const Stage *stage);

/* Puts @text in the entry and presses Enter; the second does so for each space-separated guess. */
void stage_enter(const Stage *stage, const char *text);
void stage_play(const Stage *stage, const char *guesses);

/* Clicks the visible button with this label or accessible name in the front window. */
void stage_click(const Stage *stage, const char *label);
void stage_close_dialog(const Stage *stage);

/* The last announcement in the front window. */
char *stage_spoken(const Stage *stage);

/* In that announcement or in the name of the focused control, which is spoken after it. */
void assert_spoken(const Stage *stage, const char *part);

/* A label in the front window shows @part; or none does. */
void assert_shows(const Stage *stage, const char *part);
void assert_hides(const Stage *stage, const char *part);
