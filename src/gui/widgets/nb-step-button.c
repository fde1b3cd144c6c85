#include "gui/widgets/nb-step-button.h"

#include "gui/a11y/nb-announcer.h"
#include "gui/widgets/nb-template.h"

struct _NbStepButton {
    GtkButton parent_instance;
    GtkLabel *text;
    GtkLabel *label;
};

G_DEFINE_FINAL_TYPE(NbStepButton, nb_step_button, GTK_TYPE_BUTTON)

static void nb_step_button_class_init(NbStepButtonClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    gtk_widget_class_set_template_from_resource(widget_class,
                                                NB_TEMPLATE("widgets/nb-step-button"));
    gtk_widget_class_bind_template_child(widget_class, NbStepButton, text);
    gtk_widget_class_bind_template_child(widget_class, NbStepButton, label);
}

static void nb_step_button_init(NbStepButton *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void nb_step_button_set_words(NbStepButton *self, const char *text, const char *label)
{
    gtk_label_set_text(self->text, text);
    gtk_label_set_text(self->label, label);
    nb_set_accessible_name(GTK_WIDGET(self), label);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   gtk_label_get_text(self->text), -1);
}
