#include "gui/records/nb-past-games-dialog.h"

#include "gui/records/nb-record-row.h"
#include "gui/widgets/nb-template.h"

struct _NbPastGamesDialog {
    NbDialog parent_instance;
    GtkWidget *list;
    GtkNoSelection *games;
};

G_DEFINE_FINAL_TYPE(NbPastGamesDialog, nb_past_games_dialog, NB_TYPE_DIALOG)

static void setup_cb(G_GNUC_UNUSED GtkListItemFactory *factory, GtkListItem *item)
{
    gtk_list_item_set_child(item, g_object_new(NB_TYPE_RECORD_ROW, NULL));
}

static void bind_cb(G_GNUC_UNUSED GtkListItemFactory *factory, GtkListItem *item)
{
    nb_record_row_show(NB_RECORD_ROW(gtk_list_item_get_child(item)), gtk_list_item_get_item(item),
                       TRUE);
}

static void activate_cb(NbPastGamesDialog *self, guint position)
{
    g_autoptr(NbRecord) record = g_list_model_get_item(G_LIST_MODEL(self->games), position);

    nb_record_row_review(GTK_WIDGET(self), record);
}

static void nb_past_games_dialog_class_init(NbPastGamesDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    gtk_widget_class_set_template_from_resource(widget_class,
                                                NB_TEMPLATE("records/nb-past-games-dialog"));
    gtk_widget_class_bind_template_child(widget_class, NbPastGamesDialog, games);
    gtk_widget_class_bind_template_child(widget_class, NbPastGamesDialog, list);
    gtk_widget_class_bind_template_callback(widget_class, setup_cb);
    gtk_widget_class_bind_template_callback(widget_class, bind_cb);
    gtk_widget_class_bind_template_callback(widget_class, activate_cb);
}

static void nb_past_games_dialog_init(NbPastGamesDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    nb_record_row_install_keys(self->list);
}

NbDialog *nb_past_games_dialog_new(NbCareer *career)
{
    NbPastGamesDialog *self = g_object_new(NB_TYPE_PAST_GAMES_DIALOG, NULL);

    gtk_no_selection_set_model(self->games, G_LIST_MODEL(career));
    return NB_DIALOG(self);
}
