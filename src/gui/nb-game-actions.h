/* The window's actions that end a game or begin one: "new-game", "digits" (i) and "give-up".
 * Whatever would discard guesses asks first. */
#pragma once

#include "modes/nb-lobby.h"

#include <gtk/gtk.h>

#define NB_TYPE_GAME_ACTIONS (nb_game_actions_get_type())
G_DECLARE_FINAL_TYPE(NbGameActions, nb_game_actions, NB, GAME_ACTIONS, GObject)

/* @window owns the result. */
NbGameActions *nb_game_actions_new(GtkApplicationWindow *window, NbLobby *lobby,
                                   GSettings *settings, NbRules rules);

/* The rules that a new game would get. */
NbRules nb_game_actions_next_rules(const NbGameActions *self);

/* Deals a game of the mode in play, as nb_lobby_deal() does; one with guesses in it is first asked
 * about and then given up. */
void nb_game_actions_start(NbGameActions *self, NbRules rules, const char *choice);

/* The same, asking @question; later games get that length too, but the setting stays. */
void nb_game_actions_change_rules(NbGameActions *self, NbRules rules, const char *question);
