#include "gui/records/nb-past-games-dialog.h"

#include "gui/a11y/nb-announcer.h"
#include "gui/coach/nb-review-dialog.h"
#include "gui/records/nb-past-game-row.h"
#include "gui/widgets/nb-template.h"

#include <glib/gi18n.h>

struct _NbPastGamesDialog {
    NbDialog parent_instance;
    GtkNoSelection *games;
};

G_DEFINE_FINAL_TYPE(NbPastGamesDialog, nb_past_games_dialog, NB_TYPE_DIALOG)

static void setup_cb(G_GNUC_UNUSED GtkListItemFactory *factory, GtkListItem *item)
{
    gtk_list_item_set_child(item, g_object_new(NB_TYPE_PAST_GAME_ROW, NULL));
}

static void bind_cb(G_GNUC_UNUSED GtkListItemFactory *factory, GtkListItem *item)
{
    nb_past_game_row_show(NB_PAST_GAME_ROW(gtk_list_item_get_child(item)),
                          gtk_list_item_get_item(item));
}

static void activate_cb(NbPastGamesDialog *self, guint position)
{
    g_autoptr(NbRecord) record = g_list_model_get_item(G_LIST_MODEL(self->games), position);

    if (!nb_review_dialog_open(GTK_WIDGET(self), nb_record_get_game(record))) {
        nb_announce(GTK_WIDGET(self), _("This game has no review."));
    }
}

static void share_action(GtkWidget *dialog, G_GNUC_UNUSED const char *name,
                         G_GNUC_UNUSED GVariant *parameter)
{
    GtkWidget *item = gtk_window_get_focus(GTK_WINDOW(dialog));

    if (item != NULL && NB_IS_PAST_GAME_ROW(gtk_widget_get_first_child(item))) {
        nb_past_game_row_share(NB_PAST_GAME_ROW(gtk_widget_get_first_child(item)));
    }
}

static void nb_past_games_dialog_class_init(NbPastGamesDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    gtk_widget_class_install_action(widget_class, "games.share", NULL, share_action);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_c, GDK_CONTROL_MASK, "games.share",
                                        NULL);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                NB_TEMPLATE("records/nb-past-games-dialog"));
    gtk_widget_class_bind_template_child(widget_class, NbPastGamesDialog, games);
    gtk_widget_class_bind_template_callback(widget_class, setup_cb);
    gtk_widget_class_bind_template_callback(widget_class, bind_cb);
    gtk_widget_class_bind_template_callback(widget_class, activate_cb);
}

static void nb_past_games_dialog_init(NbPastGamesDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

NbDialog *nb_past_games_dialog_new(NbCareer *career)
{
    NbPastGamesDialog *self = g_object_new(NB_TYPE_PAST_GAMES_DIALOG, NULL);

    gtk_no_selection_set_model(self->games, G_LIST_MODEL(career));
    return NB_DIALOG(self);
}
