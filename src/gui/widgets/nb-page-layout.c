#include "gui/widgets/nb-page-layout.h"

#include "core/nb-properties.h"
#include "gui/widgets/nb-zoom.h"

struct _NbPageLayout {
    GtkGrid parent_instance;
};

G_DEFINE_FINAL_TYPE(NbPageLayout, nb_page_layout, GTK_TYPE_GRID)

static void arrange_cb(GtkWidget *self)
{
    const gboolean is_wide = nb_zoom_get_shape(self).is_wide;
    const gboolean is_broad = nb_property_get_flag(self, "broad");
    GtkWidget *second = gtk_widget_get_last_child(self);

    g_object_set(gtk_widget_get_first_child(self), "hexpand", TRUE, "vexpand", TRUE, NULL);
    g_object_set(second, "hexpand", FALSE, "vexpand", FALSE, NULL);
    g_object_set(gtk_layout_manager_get_layout_child(gtk_widget_get_layout_manager(self), second),
                 "column", is_wide, "row", !is_wide, NULL);
    gtk_grid_set_column_homogeneous(GTK_GRID(self), !is_broad);
}

static void nb_page_layout_class_init(NbPageLayoutClass *klass)
{
    NB_INSTALL_PROPERTIES(klass, {"broad", G_TYPE_BOOLEAN});
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "panes");
}

static void nb_page_layout_init(NbPageLayout *self)
{
    nb_zoom_watch(self, G_CALLBACK(arrange_cb));
}
