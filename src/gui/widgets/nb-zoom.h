/* The content of the main window, which makes the window's size the zoom. It sets the font size of
 * every window, never below the desktop's, so whatever is sized in em grows. It also gives its
 * window the style classes "wide" (two panes), "narrow" and "low". */
#pragma once

#include <gtk/gtk.h>

#define NB_TYPE_ZOOM (nb_zoom_get_type())
G_DECLARE_FINAL_TYPE(NbZoom, nb_zoom, NB, ZOOM, GtkWidget)

/* For a window that is yet to be shown at this size. Afterwards it follows by itself. */
void nb_zoom_fit(NbZoom *self, int width, int height);

/* Whether the window of @widget has one of those classes. */
gboolean nb_zoom_is(GtkWidget *widget, const char *shape);
/* Calls @changed with @widget when that joins a window, and whenever the classes may have changed.
 */
void nb_zoom_watch(GtkWidget *widget, GCallback changed);
