/* The records dialog's first page: the games since the program started, mode by mode. */
#pragma once

#include "modes/nb-mode.h"

#include <adwaita.h>

#define NB_TYPE_RECENT_GAMES (nb_recent_games_get_type())
G_DECLARE_FINAL_TYPE(NbRecentGames, nb_recent_games, NB, RECENT_GAMES, AdwBin)

/* @mode comes first. */
void nb_recent_games_show(NbRecentGames *self, NbRecordList *records, const NbMode *mode);

/* Says that the games stay in the career. */
void nb_recent_games_show_kept(NbRecentGames *self);
