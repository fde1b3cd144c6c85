/* What the modes that are played on one NbGameModel have in common. */
#pragma once

#include "modes/nb-mode.h"

NbMatch *nb_board_new_match(const NbVenue *venue);

/* Whether @side's clues are all true of its secret, and end at the first win. */
gboolean nb_board_side_is_sound(const NbSide *side, NbRules rules);
gboolean nb_board_side_has_won(const NbSide *side);

/* Whether @game has one sound side, and the outcome that its turns give. 0 is no limit. */
gboolean nb_board_accepts(const NbSnapshot *game, guint inning_limit);

/* For a game with no given clues and no terms. */
gboolean nb_board_accepts_plain(const NbSnapshot *game);
void nb_board_restore_plain(NbMatch *match, const NbSnapshot *game);
