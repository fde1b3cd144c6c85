#include "modes/nb-board-mode.h"

#include "core/nb-game-check.h"

NbGame *nb_board_mode_new_game(const NbModeContext *context)
{
    return NB_GAME(nb_game_model_new(context->records, context->time));
}

static gboolean outcome_follows(const NbGameState *game, guint inning_limit)
{
    const guint attempts = nb_game_state_count_attempts(game);

    if (inning_limit > 0 && attempts > inning_limit) {
        return FALSE;
    }
    if (nb_side_has_won(nb_game_state_get_side(game, 0))) {
        return game->outcome == NB_OUTCOME_WON;
    }
    if (inning_limit > 0 && attempts == inning_limit) {
        return game->outcome == NB_OUTCOME_LOST;
    }
    return game->outcome == NB_OUTCOME_UNFINISHED || game->outcome == NB_OUTCOME_GAVE_UP;
}

gboolean nb_board_mode_accepts(const NbGameState *game, guint inning_limit)
{
    return game->sides->len == 1 && nb_code_is_known(nb_game_state_get_side(game, 0)->secret) &&
           nb_game_check_side(game->rules, nb_game_state_get_side(game, 0)) &&
           outcome_follows(game, inning_limit);
}

gboolean nb_board_mode_accepts_plain(const NbGameState *game)
{
    return nb_board_mode_accepts(game, 0) && nb_game_state_get_side(game, 0)->given->len == 0;
}

void nb_board_mode_restore_plain(NbGame *game, const NbGameState *state)
{
    nb_game_model_restore(NB_GAME_MODEL(game), state, (NbGuessPolicy){0});
}
