/* A club's emblem, the trophy, or a base with an icon on it, as large as it is given room for. Each
 * has a dark line inside a light one, so that it holds on any background. It is a picture: whatever
 * holds it says what it shows.
 *
 * Properties: "figure"; and "icon", the name of a symbolic one, or NULL. */
#pragma once

#include "modes/nb-computer-player.h"

#include <gtk/gtk.h>

/* A figure is an NbLevel, or one of these. */
enum {
    NB_FIGURE_TROPHY = NB_CLUB_COUNT,
    NB_FIGURE_TROPHY_TO_WIN,
    NB_FIGURE_BASE,
    NB_FIGURE_DISC,
    NB_FIGURE_MARKER,
};

#define NB_TYPE_EMBLEM (nb_emblem_get_type())
G_DECLARE_FINAL_TYPE(NbEmblem, nb_emblem, NB, EMBLEM, GtkWidget)

/* Around (@x, @y), in a square of this @side. */
void nb_emblem_draw(cairo_t *cr, guint figure, double x, double y, double side);
