#include "gui/widgets/nb-step-button.h"

#include "gui/widgets/nb-template.h"

struct _NbStepButton {
    GtkButton parent_instance;
};

NB_DEFINE_WIDGET(NbStepButton, nb_step_button, GTK_TYPE_BUTTON)

static void describe_cb(GtkAccessible *self)
{
    gtk_accessible_update_property(self, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   nb_property_get_text(self, "text"), -1);
}

static void nb_step_button_class_init(NbStepButtonClass *klass)
{
    NB_INSTALL_PROPERTIES(klass, {"text", G_TYPE_STRING}, {"way", G_TYPE_STRING});
    NB_LOAD_TEMPLATE(klass, "widgets/nb-step-button");
    NB_BIND_CALLBACKS(klass, describe_cb);
}
