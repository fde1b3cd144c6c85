/* How large a window opens, and what its header gives up when it is small. */
#pragma once

#include "gui/widgets/nb-zoom.h"

#include <adwaita.h>

/* This size, grown with the text, or as much of it as the screen has. */
void nb_window_size_fit(GtkWindow *window, int width, int height);

/* As large as it was when it last closed, and zoomed for that from the first frame. */
void nb_window_size_remember(GtkWindow *window, NbZoom *zoom, GSettings *settings);

/* A narrow window loses its minimize and maximize buttons. */
void nb_window_size_fit_header(AdwHeaderBar *header);

/* The size that the main window will open with. Any @widget of the display will do. */
GdkRectangle nb_window_size_find_first(GtkWidget *widget, GSettings *settings);
