#include "gui/players/nb-players-dialog.h"

#include "gui/a11y/nb-announcer.h"
#include "gui/dialogs/nb-question.h"
#include "gui/players/nb-card-dialog.h"
#include "gui/players/nb-player-list.h"
#include "gui/players/nb-shirt.h"
#include "gui/widgets/nb-template.h"

#include <glib/gi18n.h>

struct _NbPlayersDialog {
    NbDialog parent_instance;
    NbShirt *shirt;
    GtkLabel *name;
    GtkLabel *stars;
    GtkButton *edit;
    NbPlayerList *others;
    NbPlayers *players;
};

NB_DEFINE_WIDGET(NbPlayersDialog, nb_players_dialog, NB_TYPE_DIALOG)

gboolean nb_players_switch_or_tell(NbPlayers *players, guint slot, GtkWidget *parent)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *path = nb_roster_dup_path(nb_players_get_roster(players), slot);
    g_autofree char *shown_path = NULL;

    if (nb_players_switch(players, slot, &error)) {
        return TRUE;
    }
    shown_path = g_filename_display_name(path);
    g_prefix_error(&error, "%s\n", shown_path);
    nb_question_tell(parent, _("That player’s games cannot be opened."), error->message);
    return FALSE;
}

/* The window closes its dialogs when the player changes. */
static void picked_cb(NbPlayersDialog *self, guint slot)
{
    nb_players_switch_or_tell(self->players, slot, GTK_WIDGET(self));
}

static void edit_cb(NbPlayersDialog *self)
{
    nb_dialog_present(nb_card_dialog_new_own(self->players), GTK_WIDGET(self));
}

static void add_cb(NbPlayersDialog *self)
{
    nb_dialog_present(nb_card_dialog_new_blank(self->players), GTK_WIDGET(self));
}

static void nb_players_dialog_class_init(NbPlayersDialogClass *klass)
{
    NB_LOAD_TEMPLATE(klass, "players/nb-players-dialog", NB_TYPE_SHIRT, NB_TYPE_PLAYER_LIST);
    NB_BIND_CHILDREN(klass, NbPlayersDialog, shirt, name, stars, edit, others);
    NB_BIND_CALLBACKS(klass, picked_cb, edit_cb, add_cb);
}

static void show_who_is_up(NbPlayersDialog *self, const NbProgress *player)
{
    const char *const labels[] = {[FALSE] = _("Register"), [TRUE] = _("Edit")};
    const char *label = labels[nb_player_is_registered(player)];
    g_autofree char *stars = nb_player_dup_stars(player);
    g_autofree char *who = nb_player_describe(player);
    g_autofree char *spoken = g_strjoin(", ", who, label, NULL);

    nb_shirt_show(self->shirt, nb_player_get_card(player));
    /* Only now, or Korean would keep a long name whole, as it does a word. */
    gtk_label_set_wrap(self->name, TRUE);
    gtk_label_set_text(self->name, nb_card_get_title(nb_player_get_card(player)));
    gtk_label_set_text(self->stars, stars);
    gtk_button_set_label(self->edit, label);
    gtk_accessible_reset_relation(GTK_ACCESSIBLE(self->edit), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
    nb_set_accessible_name(GTK_WIDGET(self->edit), spoken);
}

NbDialog *nb_players_dialog_new(NbPlayers *players)
{
    NbPlayersDialog *self = g_object_new(NB_TYPE_PLAYERS_DIALOG, NULL);
    const NbProgress *player = nb_player_at(nb_players_get_slot(players));

    self->players = players;
    show_who_is_up(self, player);
    nb_player_list_offer_others(self->others, player);
    if (!nb_widget_focus_first(GTK_WIDGET(self->others))) {
        gtk_widget_grab_focus(GTK_WIDGET(self->edit));
    }
    return NB_DIALOG(self);
}
