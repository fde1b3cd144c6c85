#include "gui/modes/nb-modes-dialog.h"

#include "gui/widgets/nb-choice-row.h"
#include "gui/widgets/nb-template.h"

#include <glib/gi18n.h>

struct _NbModesDialog {
    NbDialog parent_instance;
    GtkListBox *rows;
};

NB_DEFINE_WIDGET(NbModesDialog, nb_modes_dialog, NB_TYPE_DIALOG)

static void row_activated_cb(NbModesDialog *self, const NbChoiceRow *row)
{
    nb_dialog_finish(NB_DIALOG(self), "win.mode", nb_choice_row_get_value(row));
}

static void nb_modes_dialog_class_init(NbModesDialogClass *klass)
{
    NB_LOAD_TEMPLATE(klass, "modes/nb-modes-dialog");
    NB_BIND_CHILDREN(klass, NbModesDialog, rows);
    NB_BIND_CALLBACKS(klass, row_activated_cb);
}

static void add_row(NbModesDialog *self, NbGameManager *manager, const NbMode *mode)
{
    g_autofree char *icon = g_strdup_printf("nb-mode-%s-symbolic", mode->name);
    NbChoiceText text = {mode->name, _(mode->title), _(mode->blurb), .icon = icon};

    if (mode != nb_game_manager_get_mode(manager) && nb_game_manager_has_progress(manager, mode)) {
        text.tag = _("Resume");
    }
    nb_choice_row_add(self->rows, &text);
}

NbDialog *nb_modes_dialog_new(NbGameManager *manager)
{
    NbModesDialog *self = g_object_new(NB_TYPE_MODES_DIALOG, NULL);

    for (guint i = 0; nb_mode_at(i) != NULL; i++) {
        add_row(self, manager, nb_mode_at(i));
    }
    gtk_widget_grab_focus(nb_choice_row_tick(self->rows, nb_game_manager_get_mode(manager)->name));
    return NB_DIALOG(self);
}
