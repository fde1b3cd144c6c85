/* Real key and pointer events, through the X server, for a window of this process. */
#pragma once

#include <gtk/gtk.h>

/* @accelerator is as in "<Control>n" or "Return". Returns when GTK has handled it. */
void keyboard_press(GtkWidget *window, const char *accelerator);

/* A real click in the middle of @widget: 1 is the primary button, and 3 the secondary. */
void pointer_click(GtkWidget *widget, guint button);
