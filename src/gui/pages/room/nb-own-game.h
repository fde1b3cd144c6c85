/* The game of a host who plays along. It has no coach. */
#pragma once

#include "modes/room/nb-room.h"

#include <adwaita.h>

#define NB_TYPE_OWN_GAME (nb_own_game_get_type())
G_DECLARE_FINAL_TYPE(NbOwnGame, nb_own_game, NB, OWN_GAME, AdwBin)

/* The host's entry in the latest round, or NULL. */
NbEntry *nb_room_find_own_entry(const NbRoom *room);

/* After each change of a @room that has such an entry. */
void nb_own_game_show(NbOwnGame *self, NbRoom *room);

/* Where the host types, or once the game is over, what they read. */
GtkWidget *nb_own_game_get_home(const NbOwnGame *self);
