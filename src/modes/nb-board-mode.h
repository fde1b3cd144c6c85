/* What the modes that are played on one NbGameModel have in common. */
#pragma once

#include "modes/nb-mode.h"

/* As in baseball, where a mode has a limit at all. */
enum { NB_INNINGS = 9 };

NbGame *nb_board_mode_new_game(const NbModeContext *context);

/* Whether @game has one sound side, and the outcome that its turns give. 0 is no limit. */
gboolean nb_board_mode_accepts(const NbGameState *game, guint inning_limit);

/* The same with no limit and no given clues. */
gboolean nb_board_mode_accepts_plain(const NbGameState *game);

/* With no policy. */
void nb_board_mode_restore_plain(NbGame *game, const NbGameState *state);
