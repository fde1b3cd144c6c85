/* A picture of up to a hundred guests in one widget: a widget for each would be too slow for a
 * class that throws a hundred times a second. It is one Tab stop, in which Up and Down read the
 * guests. */
#pragma once

#include "modes/room/nb-guest.h"

#include <gtk/gtk.h>

#define NB_TYPE_CROWD (nb_crowd_get_type())
G_DECLARE_DERIVABLE_TYPE(NbCrowd, nb_crowd, NB, CROWD, GtkWidget)

struct _NbCrowdClass {
    GtkWidgetClass parent_class;
    guint (*count)(NbCrowd *self);
    char *(*describe)(NbCrowd *self, guint index);
};

void nb_crowd_set_title(gpointer self, const char *title);

/* What was drawn is kept by a key, so that GTK redraws only what has changed or moved. All is
 * forgotten with a change of size. The node stays the crowd's. */
GskRenderNode *nb_crowd_recall(gpointer self, const char *key);
GskRenderNode *nb_crowd_keep(gpointer self, const char *key, GskRenderNode *node);

void nb_crowd_put(GtkSnapshot *picture, GskRenderNode *node, graphene_point_t corner);

/* Bold, and this many pixels high. */
PangoLayout *nb_crowd_new_text(gpointer self, const char *text, double pixels);

/* A guest's number in a circle of their colour; it is gold once they are home. */
GskRenderNode *nb_crowd_get_disc(gpointer self, guint number, int side, gboolean is_home);

/* A colour that the style sheets name. */
GdkRGBA nb_crowd_find_colour(gpointer self, const char *name);
