#include "gui/dialogs/nb-shortcuts-dialog.h"

#include "gui/widgets/nb-template.h"
#include "gui/widgets/nb-text-row.h"

struct _NbShortcutsDialog {
    NbDialog parent_instance;
};

G_DEFINE_FINAL_TYPE(NbShortcutsDialog, nb_shortcuts_dialog, NB_TYPE_DIALOG)

static void nb_shortcuts_dialog_class_init(NbShortcutsDialogClass *klass)
{
    g_type_ensure(NB_TYPE_TEXT_ROW);
    gtk_widget_class_set_template_from_resource(GTK_WIDGET_CLASS(klass),
                                                NB_TEMPLATE("dialogs/nb-shortcuts-dialog"));
}

static void nb_shortcuts_dialog_init(NbShortcutsDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
