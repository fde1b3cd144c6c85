/* What GTK leaves to the window's program on some systems: see linux/ and windows/. */
#pragma once

#include <glib.h>

typedef struct {
    int width;
    int height;
} NbWorkArea;

/* Call it first, on the thread that will open the windows. */
void nb_desktop_prepare(void);

/* TRUE if the game was open already and has been raised, where GApplication cannot do that. */
gboolean nb_desktop_raise_open_game(void);

/* What to use in place of @system_font, both as Pango describes fonts. NULL: keep it. */
char *nb_desktop_dup_font(const char *system_font);

/* The screen without its bars, in the device's pixels. G_MAXINT where it is unknown. */
NbWorkArea nb_desktop_get_work_area(void);

/* Whether GtkFileChooserNative always shows a dialog of the system's. */
gboolean nb_desktop_has_file_dialog(void);
