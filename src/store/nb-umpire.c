#include "store/nb-umpire.h"

static gboolean is_possible(NbResult result, guint length)
{
    const gboolean lone_ball = result.strikes == length - 1 && result.balls == 1;

    return (guint)(result.strikes + result.balls) <= length && !lone_ball;
}

/* Answers about a secret in someone's head may be wrong; they need only be possible. */
static gboolean accepts_clue(NbClue clue, NbCode secret, NbRules rules)
{
    if (!nb_code_obeys(clue.guess, rules)) {
        return FALSE;
    }
    if (nb_code_is_known(secret)) {
        return nb_clue_fits(clue, secret);
    }
    return is_possible(clue.result, rules.length);
}

static gboolean accepts_clues(NbClues clues, NbCode secret, NbRules rules)
{
    for (guint i = 0; i < clues.count; i++) {
        if (!accepts_clue(clues.items[i], secret, rules)) {
            return FALSE;
        }
    }
    return TRUE;
}

/* The number of the turn that names the secret, from 1; 0 if none does. */
static guint find_hit(const NbSide *side)
{
    return (guint)(nb_clues_find_guess(nb_clues_of_array(side->turns), side->secret) + 1);
}

static gboolean accepts_side(const NbSide *side, NbRules rules)
{
    const guint hit = find_hit(side);

    return (hit == 0 || hit == side->turns->len) &&
           accepts_clues(nb_clues_of_array(side->given), side->secret, rules) &&
           accepts_clues(nb_clues_of_array(side->turns), side->secret, rules);
}

/* With several sides, or no known secret, only the mode can say who has won. */
static gboolean accepts_outcome(const NbGameState *game)
{
    const NbSide *side = nb_game_state_get_side(game, 0);

    if (game->sides->len > 1 || !nb_code_is_known(side->secret)) {
        return TRUE;
    }
    return (game->outcome == NB_OUTCOME_WON) == (find_hit(side) > 0);
}

gboolean nb_umpire_accepts(const NbGameState *game)
{
    guint turns = 0;

    for (guint i = 0; i < game->sides->len; i++) {
        const NbSide *side = nb_game_state_get_side(game, i);

        if (!accepts_side(side, game->rules)) {
            return FALSE;
        }
        turns += side->turns->len;
    }
    return accepts_outcome(game) && (turns > 0 || game->outcome == NB_OUTCOME_UNFINISHED);
}
