#include "modes/nb-board-mode.h"

NbMatch *nb_board_mode_new_match(const NbModeContext *context)
{
    return NB_MATCH(nb_game_model_new(context->records, context->time));
}

gboolean nb_board_mode_guesses_obey(NbClues clues, NbRules rules)
{
    for (guint i = 0; i < clues.count; i++) {
        if (!nb_code_obeys(clues.items[i].guess, rules)) {
            return FALSE;
        }
    }
    return TRUE;
}

gboolean nb_board_mode_side_is_sound(const NbSide *side, NbRules rules)
{
    g_autoptr(GArray) all = nb_side_list_clues(side);
    const NbClues clues = nb_clues_of_array(all);
    const int win = nb_clues_find_guess(clues, side->secret);

    return nb_code_obeys(side->secret, rules) && nb_board_mode_guesses_obey(clues, rules) &&
           nb_clues_find_broken(clues, side->secret) < 0 &&
           (win < 0 || (side->turns->len > 0 && (guint)win == clues.count - 1));
}

gboolean nb_board_mode_side_has_won(const NbSide *side)
{
    return nb_clues_find_guess(nb_clues_of_array(side->turns), side->secret) >= 0;
}

static gboolean outcome_follows(const NbGameState *game, guint inning_limit)
{
    const guint attempts = nb_game_state_count_attempts(game);

    if (inning_limit > 0 && attempts > inning_limit) {
        return FALSE;
    }
    if (nb_board_mode_side_has_won(nb_game_state_get_side(game, 0))) {
        return game->outcome == NB_OUTCOME_WON;
    }
    if (inning_limit > 0 && attempts == inning_limit) {
        return game->outcome == NB_OUTCOME_LOST;
    }
    return game->outcome == NB_OUTCOME_UNFINISHED || game->outcome == NB_OUTCOME_GAVE_UP;
}

gboolean nb_board_mode_accepts(const NbGameState *game, guint inning_limit)
{
    return game->sides->len == 1 &&
           nb_board_mode_side_is_sound(nb_game_state_get_side(game, 0), game->rules) &&
           outcome_follows(game, inning_limit);
}

gboolean nb_board_mode_accepts_plain(const NbGameState *game)
{
    return nb_board_mode_accepts(game, 0) && nb_game_state_get_side(game, 0)->given->len == 0;
}

void nb_board_mode_restore_plain(NbMatch *match, const NbGameState *game)
{
    nb_game_model_restore(NB_GAME_MODEL(match), game, (NbGuessPolicy){0});
}
