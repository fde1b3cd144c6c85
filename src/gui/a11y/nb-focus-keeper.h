/* For every version of GTK. When the focused control is disabled, GTK leaves the window with no
 * focus; when it is hidden, the focus goes to whatever comes next. */
#pragma once

#include <gtk/gtk.h>

/* @restore is then called, to put the focus where the player goes on. */
void nb_focus_keeper_install(GtkWindow *window, void (*restore)(GtkWindow *window));
