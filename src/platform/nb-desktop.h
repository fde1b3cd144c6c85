/* What GTK leaves to the window's program on some systems: see linux/ and windows/. */
#pragma once

#include <glib.h>

typedef struct {
    int width;
    int height;
} NbWorkArea;

/* Call it first, on the thread that will open the windows. */
void nb_desktop_prepare(void);

typedef void (*NbLaunchFunc)(char **argv);

/* Where GApplication cannot: raises the open game and hands it @argv, and then is TRUE. If there is
 * none, this program becomes it, and its main loop calls @take for each later launch. */
gboolean nb_desktop_hand_over(char **argv, NbLaunchFunc take);

/* Turns the IME on in the active window, or off again, where it is otherwise off. */
void nb_desktop_allow_ime(gboolean is_allowed);

/* Where GTK cannot: keeps the computer and its screen from sleeping, or lets them again. */
void nb_desktop_stay_awake(gboolean is_wanted);

/* What to use in place of @system_font, both as Pango describes fonts. NULL: keep it. */
char *nb_desktop_dup_font(const char *system_font);

/* The screen without its bars, in the device's pixels. G_MAXINT where it is unknown. */
NbWorkArea nb_desktop_get_work_area(void);

/* Whether GtkFileChooserNative always shows a dialog of the system's. */
gboolean nb_desktop_has_file_dialog(void);
