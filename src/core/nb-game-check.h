/* What could have happened in a game, as far as can be told without knowing its mode. */
#pragma once

#include "core/nb-game-state.h"

#define NB_ANSWER_ERROR (nb_answer_error_quark())
GQuark nb_answer_error_quark(void);

typedef enum {
    NB_ANSWER_ERROR_TOO_MANY,
    NB_ANSWER_ERROR_LONE_BALL,
    NB_ANSWER_ERROR_TOO_FEW,
} NbAnswerError;

/* Whether some secret and some guess give @result. */
gboolean nb_game_check_result(NbRules rules, NbResult result, GError **error);

gboolean nb_game_check_guesses(NbRules rules, NbClues clues);

/* Whether @side's clues are all true of its secret, and end at the first win. Answers about a
 * secret in someone's head may be wrong; they need only be possible. */
gboolean nb_game_check_side(NbRules rules, const NbSide *side);

/* Looks at the rules, the outcome and the sides. Allocates nothing. */
gboolean nb_game_check_state(const NbGameState *game);
