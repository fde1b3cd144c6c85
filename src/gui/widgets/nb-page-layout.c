#include "gui/widgets/nb-page-layout.h"

#include "gui/widgets/nb-zoom.h"

struct _NbPageLayout {
    GtkBox parent_instance;
};

G_DEFINE_FINAL_TYPE(NbPageLayout, nb_page_layout, GTK_TYPE_BOX)

static void arrange_cb(GtkWidget *layout)
{
    static const GtkOrientation orientations[] = {GTK_ORIENTATION_VERTICAL,
                                                  GTK_ORIENTATION_HORIZONTAL};
    const gboolean is_wide = nb_zoom_is(layout, "wide");
    GtkWidget *first = gtk_widget_get_first_child(layout);

    gtk_orientable_set_orientation(GTK_ORIENTABLE(layout), orientations[is_wide]);
    if (first != NULL) {
        const gboolean is_broad = gtk_widget_has_css_class(first, "broad");

        gtk_box_set_homogeneous(GTK_BOX(layout), is_wide && !is_broad);
        gtk_widget_set_hexpand(gtk_widget_get_last_child(layout), !is_broad);
        gtk_widget_set_vexpand(gtk_widget_get_last_child(layout), FALSE);
        gtk_widget_set_vexpand(first, TRUE);
    }
}

static void nb_page_layout_class_init(NbPageLayoutClass *klass)
{
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "panes");
}

static void nb_page_layout_init(NbPageLayout *self)
{
    nb_zoom_watch(GTK_WIDGET(self), G_CALLBACK(arrange_cb));
}
