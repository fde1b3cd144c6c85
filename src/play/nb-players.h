/* The players of this run, and who is up. Whoever has been up keeps a manager and a store until the
 * program ends, so a change of player loses nothing. This is the one home of "keep a career": a
 * registered player does, and the unnamed one while "keep-records" is set.
 *
 * Properties: "manager", of the player who is up; "keep-records", for the owner to set.
 * Signal: "changed", when another is up or their card has changed. */
#pragma once

#include "play/nb-game-manager.h"
#include "store/nb-roster.h"

#define NB_TYPE_PLAYERS (nb_players_get_type())
G_DECLARE_FINAL_TYPE(NbPlayers, nb_players, NB, PLAYERS, GObject)

/* Claims the folder of @first_path. With none, or if another program has it, no player is read or
 * written. Begin next. */
NbPlayers *nb_players_new(const char *first_path, const NbTimeSource *time);

/* Opens the file of @slot, or if it has none the first, and reads no other. Takes @secrets. The
 * manager is yet to enter a mode. */
void nb_players_begin(NbPlayers *self, guint slot, NbSecretSource *secrets, NbRules rules);

/* A last, patient try at what waits to be written. No player is read or written afterwards. */
void nb_players_close(NbPlayers *self);

/* Whether players can be listed and changed. */
gboolean nb_players_check_open(const NbPlayers *self, GError **error);

/* Whoever was up before in this run is where they were; another comes into the mode in play. Fails,
 * and nothing changes, if the file cannot be opened. */
gboolean nb_players_switch(NbPlayers *self, guint slot, GError **error);

/* Registers the player who is up, with all their games, or changes their card. */
gboolean nb_players_set_card(NbPlayers *self, NbPlayerCard card, GError **error);

/* Removes the player who is up from the disk. The first is up next, if need be a new one. */
gboolean nb_players_remove(NbPlayers *self, GError **error);

/* Whether the player who is up has any game or progress. */
gboolean nb_players_has_played(const NbPlayers *self);

/* Tries again to write what waits, and says what quitting would still lose, of all players and the
 * class.
 * @trouble is then why something cannot be saved, or NULL. */
NbLoss nb_players_flush(NbPlayers *self, const GError **trouble);

NbGameManager *nb_players_get_manager(const NbPlayers *self);
NbRoster *nb_players_get_roster(const NbPlayers *self);
guint nb_players_get_slot(const NbPlayers *self);
NbPlayerCard nb_players_get_card(const NbPlayers *self);

/* What is no player's. Asking for its store opens that. */
NbClassroom *nb_players_get_classroom(const NbPlayers *self);
NbStore *nb_players_get_class_store(NbPlayers *self);

/* Whether to offer the player of @manager registering: TRUE once at most, in any run. */
gboolean nb_players_take_offer(NbGameManager *manager);
