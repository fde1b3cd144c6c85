/* What the modes that are played on one NbGameModel have in common. */
#pragma once

#include "modes/nb-mode.h"

/* As in baseball, where a mode has a limit at all. */
enum { NB_INNINGS = 9 };

NbMatch *nb_board_new_match(const NbVenue *venue);

gboolean nb_board_guesses_obey(NbClues clues, NbRules rules);

/* Whether @side's clues are all true of its secret, and end at the first win. */
gboolean nb_board_side_is_sound(const NbSide *side, NbRules rules);
gboolean nb_board_side_has_won(const NbSide *side);

/* Whether @game has one sound side, and the outcome that its turns give. 0 is no limit. */
gboolean nb_board_accepts(const NbSnapshot *game, guint inning_limit);

/* The same with no limit and no given clues. */
gboolean nb_board_accepts_plain(const NbSnapshot *game);

/* With no terms. */
void nb_board_restore_plain(NbMatch *match, const NbSnapshot *game);
