/* The real application and its real templates, in this process, in Korean, on a private X server.
 * Every test starts with default settings and an empty data folder. */
#pragma once

#include "core/nb-game-private.h"
#include "gui/nb-application.h"
#include "gui/nb-window.h"

/* In main, in place of g_test_init() and g_test_run(). */
void window_init(int *argc, char ***argv);
int window_run(void);

typedef struct {
    NbApplication *application;
    GSettings *settings;
    GtkWidget *window; /* NULL once it is closed */
} WindowFixture;

/* Launches with these space-separated command-line options. */
WindowFixture *window_open(const char *options);

/* Ends the program without a question and launches it again, keeping settings and data. */
void window_relaunch(WindowFixture *fixture, const char *options);

/* Checks that the window and the application are finalized. */
void window_close(WindowFixture *fixture);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WindowFixture, window_close)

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

/* Also waits for the zoom that follows. */
void window_resize(const WindowFixture *fixture, int width, int height);

NbGameManager *window_manager(const WindowFixture *fixture);
void window_enter_mode(const WindowFixture *fixture, const NbMode *mode, NbRules rules);

NbGameModel *window_model(const WindowFixture *fixture);

/* The dialog in front, or else the window. */
GtkWidget *window_top(const WindowFixture *fixture);

/* Such as "win.new-game" or "win.digits(4)". */
void window_act(const WindowFixture *fixture, const char *detailed_action);

/* The digit entry's GtkEntry. */
GtkEditable *window_entry(const WindowFixture *fixture);

/* Puts @text in the entry and presses Enter; the second does so for each space-separated guess. */
void window_enter(const WindowFixture *fixture, const char *text);
void window_play(const WindowFixture *fixture, const char *guesses);

/* The same in the name field of the front dialog. */
void window_enter_name(const WindowFixture *fixture, const char *name);

/* Clicks the visible button with this label or accessible name in the front window. */
void window_click(const WindowFixture *fixture, const char *label);
void window_close_dialog(const WindowFixture *fixture);

/* The last announcement in the front window. */
char *window_spoken(const WindowFixture *fixture);

/* In that announcement or in the name of the focused control, which is spoken after it. */
void assert_spoken(const WindowFixture *fixture, const char *part);

/* A label in the front window shows @part; or none does. So that a changed wording cannot make the
 * second pass for ever, its @part must be of a message in ko.po, be digits, or be shown in the same
 * test. */
void assert_shows(const WindowFixture *fixture, const char *part);
void assert_hides(const WindowFixture *fixture, const char *part);
