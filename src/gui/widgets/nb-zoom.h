/* The content of the main window, which makes the window's size the zoom. It sets the font size of
 * the windows that have the style class "zoomed", never below the desktop's, so whatever is sized
 * in em grows. For the style sheets, its window has the classes "wide", "narrow", "low" and
 * "tall". A dialog that is also "whole" grows only as far as lets all of it be seen.
 *
 * Signal: "reshaped". */
#pragma once

#include <gtk/gtk.h>

typedef struct {
    gboolean is_wide; /* it has two panes */
    gboolean is_narrow;
    gboolean is_low;
    gboolean is_tall; /* wide, with height to spare, as on a 4:3 projector */
} NbShape;

#define NB_TYPE_ZOOM (nb_zoom_get_type())
G_DECLARE_FINAL_TYPE(NbZoom, nb_zoom, NB, ZOOM, GtkWidget)

/* For a window that is yet to be shown at this size. Afterwards it follows by itself. */
void nb_zoom_fit(NbZoom *self, int width, int height);

/* Of the zoom that @widget is in; outside one, all false. */
NbShape nb_zoom_get_shape(gpointer widget);

/* Calls @changed (@widget) when that joins a zoom, and whenever the shape changes. */
void nb_zoom_watch(gpointer widget, GCallback changed);

/* The font size of a window of this size, in pixels. Any @widget of the display will do. */
double nb_zoom_find_em(GtkWidget *widget, int width, int height);
