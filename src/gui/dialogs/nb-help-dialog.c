#include "gui/dialogs/nb-help-dialog.h"

#include "gui/widgets/nb-template.h"
#include "gui/widgets/nb-text-row.h"

struct _NbHelpDialog {
    NbDialog parent_instance;
};

G_DEFINE_FINAL_TYPE(NbHelpDialog, nb_help_dialog, NB_TYPE_DIALOG)

static void nb_help_dialog_class_init(NbHelpDialogClass *klass)
{
    g_type_ensure(NB_TYPE_TEXT_ROW);
    gtk_widget_class_set_template_from_resource(GTK_WIDGET_CLASS(klass),
                                                NB_TEMPLATE("dialogs/nb-help-dialog"));
}

static void nb_help_dialog_init(NbHelpDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
