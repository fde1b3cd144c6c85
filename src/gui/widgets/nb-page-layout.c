#include "gui/widgets/nb-page-layout.h"

#include "core/nb-properties.h"
#include "gui/widgets/nb-zoom.h"

struct _NbPageLayout {
    GtkGrid parent_instance;
};

G_DEFINE_FINAL_TYPE(NbPageLayout, nb_page_layout, GTK_TYPE_GRID)

static GtkLayoutChild *layout_of(GtkWidget *pane)
{
    return gtk_layout_manager_get_layout_child(
        gtk_widget_get_layout_manager(gtk_widget_get_parent(pane)), pane);
}

static void arrange_cb(GtkWidget *self)
{
    const gboolean is_wide = nb_zoom_get_shape(self).is_wide;
    GtkWidget *first = gtk_widget_get_first_child(self);
    GtkWidget *second = gtk_widget_get_last_child(self);
    int spans[] = {1, 1};

    if (is_wide && nb_property_get_flag(self, "uneven")) {
        spans[0] = 4;
        spans[1] = 3;
    }
    g_object_set(first, "hexpand", TRUE, "vexpand", TRUE, NULL);
    g_object_set(second, "hexpand", FALSE, "vexpand", FALSE, NULL);
    g_object_set(layout_of(first), "column-span", spans[0], NULL);
    g_object_set(layout_of(second), "column", 0, "row", 1, "column-span", spans[1], NULL);
    if (is_wide) {
        g_object_set(layout_of(second), "column", spans[0], "row", 0, NULL);
    }
    gtk_grid_set_column_homogeneous(GTK_GRID(self), !nb_property_get_flag(self, "broad"));
}

static void nb_page_layout_class_init(NbPageLayoutClass *klass)
{
    NB_INSTALL_PROPERTIES(klass, {"broad", G_TYPE_BOOLEAN}, {"uneven", G_TYPE_BOOLEAN});
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "panes");
}

static void nb_page_layout_init(NbPageLayout *self)
{
    nb_zoom_watch(self, G_CALLBACK(arrange_cb));
}
