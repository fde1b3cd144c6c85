/* The records dialog's first page: the games since the program started, mode by mode. */
#pragma once

#include "play/nb-game-manager.h"

#include <adwaita.h>

#define NB_TYPE_RECENT_GAMES (nb_recent_games_get_type())
G_DECLARE_FINAL_TYPE(NbRecentGames, nb_recent_games, NB, RECENT_GAMES, AdwBin)

/* The mode of the newest game comes first. @manager outlives the page. */
void nb_recent_games_attach(NbRecentGames *self, NbGameManager *manager);

/* Says that the games stay in the career. */
void nb_recent_games_show_kept(NbRecentGames *self);
