/* How large a window opens. */
#pragma once

#include <gtk/gtk.h>

/* This size, or as much of it as the screen has. */
void nb_window_size_fit(GtkWindow *window, int width, int height);

/* As large as it was when it last closed. */
void nb_window_size_remember(GtkWindow *window, GSettings *settings);
