#include "gui/widgets/nb-paragraph.h"

#include "gui/a11y/nb-announcer.h"
#include "gui/widgets/nb-template.h"

struct _NbParagraph {
    NbFocusableBin parent_instance;
    GtkLabel *label;
};

G_DEFINE_FINAL_TYPE(NbParagraph, nb_paragraph, NB_TYPE_FOCUSABLE_BIN)

enum { PROP_LABEL = 1, PROP_CENTERED };

static void set_property(GObject *object, guint id, const GValue *value,
                         G_GNUC_UNUSED GParamSpec *pspec)
{
    NbParagraph *self = NB_PARAGRAPH(object);

    if (id == PROP_LABEL) {
        nb_paragraph_set_text(self, g_value_get_string(value));
    } else if (g_value_get_boolean(value)) {
        g_object_set(self->label, "xalign", 0.5, "justify", GTK_JUSTIFY_CENTER, NULL);
    }
}

static void nb_paragraph_class_init(NbParagraphClass *klass)
{
    GObjectClass *object_class = G_OBJECT_CLASS(klass);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    object_class->set_property = set_property;
    g_object_class_install_property(object_class, PROP_LABEL,
                                    g_param_spec_string("label", NULL, NULL, "", G_PARAM_WRITABLE));
    g_object_class_install_property(
        object_class, PROP_CENTERED,
        g_param_spec_boolean("centered", NULL, NULL, FALSE, G_PARAM_WRITABLE));
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_LABEL);
    gtk_widget_class_set_template_from_resource(widget_class, NB_TEMPLATE("widgets/nb-paragraph"));
    gtk_widget_class_bind_template_child(widget_class, NbParagraph, label);
}

static void nb_paragraph_init(NbParagraph *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void nb_paragraph_set_text(NbParagraph *self, const char *text)
{
    gtk_label_set_text(self->label, text);
    nb_set_accessible_name(GTK_WIDGET(self), gtk_label_get_text(self->label));
}
