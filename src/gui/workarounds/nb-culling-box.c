#include "gui/workarounds/nb-culling-box.h"

struct _NbCullingBox {
    GtkBox parent_instance;
};

G_DEFINE_FINAL_TYPE(NbCullingBox, nb_culling_box, GTK_TYPE_BOX)

static void append_in_view(GtkSnapshot *picture, GskRenderNode *node, graphene_rect_t view)
{
    graphene_rect_t bounds = {0};

    gsk_render_node_get_bounds(node, &bounds);
    if (!graphene_rect_intersection(&bounds, &view, NULL)) {
        return;
    }
    if (graphene_rect_contains_rect(&view, &bounds) ||
        gsk_render_node_get_node_type(node) != GSK_CONTAINER_NODE) {
        gtk_snapshot_append_node(picture, node);
        return;
    }
    for (guint i = 0; i < gsk_container_node_get_n_children(node); i++) {
        append_in_view(picture, gsk_container_node_get_child(node, i), view);
    }
}

static void snapshot(GtkWidget *widget, GtkSnapshot *picture)
{
    GtkSnapshot *whole = gtk_snapshot_new();
    g_autoptr(GskRenderNode) node = NULL;
    graphene_rect_t view = {0};

    GTK_WIDGET_CLASS(nb_culling_box_parent_class)->snapshot(widget, whole);
    node = gtk_snapshot_free_to_node(whole);
    if (node != NULL && gtk_widget_compute_bounds(gtk_widget_get_parent(widget), widget, &view)) {
        append_in_view(picture, node, view);
    }
}

static void nb_culling_box_class_init(NbCullingBoxClass *klass)
{
    GTK_WIDGET_CLASS(klass)->snapshot = snapshot;
}

static void nb_culling_box_init(G_GNUC_UNUSED NbCullingBox *self) {}
