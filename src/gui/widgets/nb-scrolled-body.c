#include "gui/widgets/nb-scrolled-body.h"

#include "gui/widgets/nb-template.h"

struct _NbScrolledBody {
    AdwBin parent_instance;
    AdwClamp *clamp;
};

G_DEFINE_FINAL_TYPE(NbScrolledBody, nb_scrolled_body, ADW_TYPE_BIN)

enum { PROP_CONTENT = 1 };
enum { READABLE_WIDTH = 600 };

static void set_property(GObject *object, G_GNUC_UNUSED guint id, const GValue *value,
                         G_GNUC_UNUSED GParamSpec *pspec)
{
    adw_clamp_set_child(NB_SCROLLED_BODY(object)->clamp, g_value_get_object(value));
}

static void fit_clamp_cb(NbScrolledBody *self)
{
    const int width = (int)(READABLE_WIDTH * nb_widget_get_text_scale(GTK_WIDGET(self)));

    adw_clamp_set_maximum_size(self->clamp, width);
    adw_clamp_set_tightening_threshold(self->clamp, width);
}

static void nb_scrolled_body_class_init(NbScrolledBodyClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->set_property = set_property;
    g_object_class_install_property(
        G_OBJECT_CLASS(klass), PROP_CONTENT,
        g_param_spec_object("content", NULL, NULL, GTK_TYPE_WIDGET, G_PARAM_WRITABLE));
    gtk_widget_class_set_template_from_resource(widget_class,
                                                NB_TEMPLATE("widgets/nb-scrolled-body"));
    gtk_widget_class_bind_template_child(widget_class, NbScrolledBody, clamp);
}

static void nb_scrolled_body_init(NbScrolledBody *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    g_signal_connect(self, "realize", G_CALLBACK(fit_clamp_cb), NULL);
}
