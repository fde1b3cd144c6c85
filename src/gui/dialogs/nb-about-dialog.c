#include "gui/dialogs/nb-about-dialog.h"

#include "gui/widgets/nb-template.h"
#include "gui/widgets/nb-text-row.h"
#include "nb-config.h"
#include "platform/nb-system.h"

struct _NbAboutDialog {
    NbDialog parent_instance;
    NbTextRow *version;
    NbTextRow *libraries;
};

G_DEFINE_FINAL_TYPE(NbAboutDialog, nb_about_dialog, NB_TYPE_DIALOG)

static void nb_about_dialog_class_init(NbAboutDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    g_type_ensure(NB_TYPE_TEXT_ROW);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                NB_TEMPLATE("dialogs/nb-about-dialog"));
    gtk_widget_class_bind_template_child(widget_class, NbAboutDialog, version);
    gtk_widget_class_bind_template_child(widget_class, NbAboutDialog, libraries);
}

static void nb_about_dialog_init(NbAboutDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    g_object_set(self->version, "tag", NB_VERSION, NULL);
    if (nb_system_get_libraries() != NULL) {
        g_object_set(self->libraries, "body", nb_system_get_libraries(), "visible", TRUE, NULL);
    }
}
