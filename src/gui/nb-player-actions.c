#include "gui/nb-player-actions.h"

#include "gui/dialogs/nb-question.h"
#include "gui/players/nb-card-dialog.h"
#include "gui/players/nb-players-dialog.h"

#include <glib/gi18n.h>

static gboolean check_open(NbWindow *window)
{
    g_autoptr(GError) error = NULL;

    if (!nb_players_check_open(nb_window_get_players(window), &error)) {
        nb_question_tell(GTK_WIDGET(window), _("There are no players in this run."),
                         error->message);
    }
    return error == NULL;
}

static void players_cb(NbWindow *window)
{
    if (check_open(window)) {
        nb_dialog_present(nb_players_dialog_new(nb_window_get_players(window)), GTK_WIDGET(window));
    }
}

static void register_cb(NbWindow *window)
{
    if (check_open(window)) {
        nb_dialog_present(nb_card_dialog_new_own(nb_window_get_players(window)),
                          GTK_WIDGET(window));
    }
}

static void add_player_cb(NbWindow *window, GVariant *name)
{
    NbRoster *roster = nb_players_get_roster(nb_window_get_players(window));
    NbPlayerCard card = nb_roster_suggest_card(roster);
    g_autoptr(GError) error = NULL;

    card.name = g_variant_get_string(name, NULL);
    if (check_open(window) && nb_roster_add(roster, card, &error) == 0) {
        nb_question_tell(GTK_WIDGET(window), error->message, NULL);
    }
}

/* No name is the first player's, who may have none. */
static void player_cb(NbWindow *window, GVariant *name)
{
    NbPlayers *players = nb_window_get_players(window);
    const char *typed = g_variant_get_string(name, NULL);
    g_autoptr(GError) error = NULL;
    guint slot = NB_FIRST_SLOT;

    if (!check_open(window)) {
        return;
    }
    if (typed[0] != '\0') {
        slot = nb_roster_find(nb_players_get_roster(players), typed, &error);
    }
    if (slot == 0) {
        nb_question_tell(GTK_WIDGET(window), _("The player could not be changed."), error->message);
    } else {
        nb_players_switch_or_tell(players, slot, GTK_WIDGET(window));
    }
}

void nb_player_actions_install(NbWindow *window)
{
    nb_window_add_action(window, "players", NULL, G_CALLBACK(players_cb), NULL);
    nb_window_add_action(window, "register", NULL, G_CALLBACK(register_cb), NULL);
    nb_window_add_action(window, "add-player", "s", G_CALLBACK(add_player_cb), NULL);
    nb_window_add_action(window, "player", "s", G_CALLBACK(player_cb), NULL);
}
