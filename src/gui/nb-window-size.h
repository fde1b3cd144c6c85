/* How large a window opens, and what it gives up when it is small. */
#pragma once

#include <adwaita.h>

/* This size, grown with the text, or as much of it as the screen has. */
void nb_window_size_fit(GtkWindow *window, int width, int height);

/* As large as it was when it last closed. */
void nb_window_size_remember(GtkWindow *window, GSettings *settings);

/* A narrow window loses its minimize and maximize buttons and gets the style class "narrow"; a low
 * one gets "low". */
void nb_window_size_save_room(AdwHeaderBar *header, GtkWindow *window);
