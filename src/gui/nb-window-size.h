/* How large a window opens. */
#pragma once

#include <gtk/gtk.h>

/* How many times larger than usual the desktop's text is; at least 1. */
double nb_widget_get_text_scale(GtkWidget *widget);

/* This size, grown with the text, or as much of it as the screen has. */
void nb_window_size_fit(GtkWindow *window, int width, int height);

/* As large as it was when it last closed. */
void nb_window_size_remember(GtkWindow *window, GSettings *settings);
