#include "gui/widgets/nb-page-layout.h"

#include "gui/widgets/nb-zoom.h"

#include <adwaita.h>

struct _NbPageLayout {
    GtkBox parent_instance;
};

static void buildable_init(GtkBuildableIface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE(NbPageLayout, nb_page_layout, GTK_TYPE_BOX,
                              G_IMPLEMENT_INTERFACE(GTK_TYPE_BUILDABLE, buildable_init))

static GtkSizeRequestMode get_holder_mode(G_GNUC_UNUSED GtkWidget *holder)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

/* NOLINTNEXTLINE(readability-function-size): GTK sets these parameters */
static void measure_holder(GtkWidget *holder, GtkOrientation orientation, int for_size,
                           int *minimum, int *natural, G_GNUC_UNUSED int *minimum_baseline,
                           G_GNUC_UNUSED int *natural_baseline)
{
    if (orientation == GTK_ORIENTATION_HORIZONTAL) {
        for_size = -1;
    }
    gtk_widget_measure(gtk_widget_get_first_child(holder), orientation, for_size, minimum, natural,
                       NULL, NULL);
}

static void allocate_holder(GtkWidget *holder, int width, int height, int baseline)
{
    gtk_widget_allocate(gtk_widget_get_first_child(holder), width, height, baseline, NULL);
}

/* Side by side, a box asks each pane for its width at a height. GTK finds that by a search, which
 * is slow, and which reports an error when sizes are a pixel apart just after a zoom. */
static GtkWidget *new_holder(GtkWidget *pane)
{
    GtkWidget *holder = adw_bin_new();

    gtk_widget_set_layout_manager(
        holder, gtk_custom_layout_new(get_holder_mode, measure_holder, allocate_holder));
    adw_bin_set_child(ADW_BIN(holder), pane);
    g_object_bind_property(pane, "visible", holder, "visible", G_BINDING_SYNC_CREATE);
    return holder;
}

static void arrange_cb(GtkWidget *layout)
{
    static const GtkOrientation orientations[] = {GTK_ORIENTATION_VERTICAL,
                                                  GTK_ORIENTATION_HORIZONTAL};
    const gboolean is_wide = nb_zoom_is(layout, "wide");
    GtkWidget *first = gtk_widget_get_first_child(layout);

    gtk_orientable_set_orientation(GTK_ORIENTABLE(layout), orientations[is_wide]);
    if (first != NULL) {
        const gboolean is_broad =
            gtk_widget_has_css_class(gtk_widget_get_first_child(first), "broad");

        gtk_box_set_homogeneous(GTK_BOX(layout), is_wide && !is_broad);
        gtk_widget_set_hexpand(gtk_widget_get_last_child(layout), !is_broad);
        gtk_widget_set_vexpand(gtk_widget_get_last_child(layout), FALSE);
        gtk_widget_set_vexpand(first, TRUE);
    }
}

static void add_child(GtkBuildable *layout, G_GNUC_UNUSED GtkBuilder *builder, GObject *pane,
                      G_GNUC_UNUSED const char *type)
{
    gtk_box_append(GTK_BOX(layout), new_holder(GTK_WIDGET(pane)));
}

static void buildable_init(GtkBuildableIface *iface)
{
    iface->add_child = add_child;
}

static void nb_page_layout_class_init(NbPageLayoutClass *klass)
{
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "panes");
}

static void nb_page_layout_init(NbPageLayout *self)
{
    nb_zoom_watch(GTK_WIDGET(self), G_CALLBACK(arrange_cb));
}
