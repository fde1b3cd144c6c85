#include "gui/dialogs/nb-records-dialog.h"

#include "gui/dialogs/nb-recent-games.h"
#include "gui/nb-template.h"

struct _NbRecordsDialog {
    NbDialog parent_instance;
    NbRecentGames *recent;
};

G_DEFINE_FINAL_TYPE(NbRecordsDialog, nb_records_dialog, NB_TYPE_DIALOG)

static void nb_records_dialog_class_init(NbRecordsDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    g_type_ensure(NB_TYPE_RECENT_GAMES);
    gtk_widget_class_set_template_from_resource(widget_class, NB_TEMPLATE("nb-records-dialog"));
    gtk_widget_class_bind_template_child(widget_class, NbRecordsDialog, recent);
}

static void nb_records_dialog_init(NbRecordsDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

NbDialog *nb_records_dialog_new(NbLobby *lobby)
{
    NbRecordsDialog *self = g_object_new(NB_TYPE_RECORDS_DIALOG, NULL);

    nb_recent_games_show(self->recent, nb_lobby_get_records(lobby), nb_lobby_get_mode(lobby));
    gtk_widget_grab_focus(GTK_WIDGET(self->recent));
    return NB_DIALOG(self);
}
