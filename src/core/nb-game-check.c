#include "core/nb-game-check.h"

#include <glib/gi18n.h>

G_DEFINE_QUARK(nb_answer_error_quark, nb_answer_error)

static gboolean refuse(GError **error, NbAnswerError code, const char *reason)
{
    g_set_error(error, NB_ANSWER_ERROR, (int)code, "%s %s", _("That answer is impossible."),
                reason);
    return FALSE;
}

gboolean nb_game_check_result(NbRules rules, NbResult result, GError **error)
{
    const guint hits = (guint)result.strikes + result.balls;

    if (hits > rules.length) {
        return refuse(error, NB_ANSWER_ERROR_TOO_MANY,
                      _("There are more strikes and balls than digits."));
    }
    if (result.strikes == rules.length - 1 && result.balls == 1) {
        return refuse(error, NB_ANSWER_ERROR_LONE_BALL,
                      _("With all the other digits in place, the last cannot be a ball."));
    }
    if (hits + nb_rules_count_digits(rules) < 2 * rules.length) {
        return refuse(error, NB_ANSWER_ERROR_TOO_FEW,
                      _("Any two numbers of five digits from 1 to 9 share at least one."));
    }
    return TRUE;
}

gboolean nb_game_check_guesses(NbRules rules, NbClues clues)
{
    for (guint i = 0; i < clues.count; i++) {
        if (!nb_code_obeys(clues.items[i].guess, rules)) {
            return FALSE;
        }
    }
    return TRUE;
}

static gboolean check_results(NbRules rules, NbClues clues)
{
    for (guint i = 0; i < clues.count; i++) {
        if (!nb_game_check_result(rules, clues.items[i].result, NULL)) {
            return FALSE;
        }
    }
    return TRUE;
}

static gboolean check_clues(NbRules rules, NbClues clues, NbCode secret)
{
    if (!nb_game_check_guesses(rules, clues)) {
        return FALSE;
    }
    if (!nb_code_is_known(secret)) {
        return check_results(rules, clues);
    }
    return nb_code_obeys(secret, rules) && nb_clues_find_broken(clues, secret) < 0;
}

gboolean nb_game_check_side(NbRules rules, const NbSide *side)
{
    const NbClues given = nb_clues_of_array(side->given);
    const NbClues turns = nb_clues_of_array(side->turns);
    const int win = nb_clues_find_guess(turns, side->secret);

    return (win < 0 || (guint)win == turns.count - 1) &&
           nb_clues_find_guess(given, side->secret) < 0 &&
           check_clues(rules, given, side->secret) && check_clues(rules, turns, side->secret);
}

/* With several sides, or no known secret, only the mode can say who has won. */
static gboolean check_outcome(const NbGameState *game)
{
    const NbSide *side = nb_game_state_get_side(game, 0);

    if (game->sides->len > 1 || !nb_code_is_known(side->secret)) {
        return TRUE;
    }
    return (game->outcome == NB_OUTCOME_WON) == nb_side_has_won(side);
}

gboolean nb_game_check_state(const NbGameState *game)
{
    for (guint i = 0; i < game->sides->len; i++) {
        if (!nb_game_check_side(game->rules, nb_game_state_get_side(game, i))) {
            return FALSE;
        }
    }
    return check_outcome(game) &&
           (nb_game_state_has_clues(game) || game->outcome == NB_OUTCOME_UNFINISHED);
}
