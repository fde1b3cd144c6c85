#include "modes/duel/nb-duel-rules.h"

#include "core/nb-game-check.h"
#include "modes/duel/nb-opponent.h"
#include "modes/nb-board-mode.h"

static guint count_turns(const NbGameState *game, guint side)
{
    return nb_game_state_get_side(game, side)->turns->len;
}

static gboolean has_target(const NbGameState *game, guint side)
{
    return nb_code_is_known(nb_game_state_get_side(game, side)->secret);
}

static gboolean has_won(const NbGameState *game, guint side)
{
    return nb_side_has_won(nb_game_state_get_side(game, side));
}

NbDuelStage nb_duel_rules_stage(const NbGameState *game)
{
    if (game->outcome != NB_OUTCOME_UNFINISHED) {
        return NB_DUEL_OVER;
    }
    if (has_target(game, NB_DUEL_TOP) && has_target(game, NB_DUEL_BOTTOM)) {
        return NB_DUEL_GUESSING;
    }
    return NB_DUEL_HIDING;
}

guint nb_duel_rules_actor(const NbGameState *game)
{
    if (nb_duel_rules_stage(game) == NB_DUEL_HIDING) {
        return (guint)has_target(game, NB_DUEL_BOTTOM);
    }
    return count_turns(game, NB_DUEL_TOP) - count_turns(game, NB_DUEL_BOTTOM);
}

NbOutcome nb_duel_rules_outcome(const NbGameState *game)
{
    static const NbOutcome by_hits[2][2] = {{NB_OUTCOME_UNFINISHED, NB_OUTCOME_LOST},
                                            {NB_OUTCOME_WON, NB_OUTCOME_DRAWN}};
    const NbOutcome outcome = by_hits[has_won(game, NB_DUEL_TOP)][has_won(game, NB_DUEL_BOTTOM)];

    if (count_turns(game, NB_DUEL_TOP) != count_turns(game, NB_DUEL_BOTTOM)) {
        return NB_OUTCOME_UNFINISHED;
    }
    if (outcome == NB_OUTCOME_UNFINISHED && count_turns(game, NB_DUEL_BOTTOM) == NB_INNINGS) {
        return NB_OUTCOME_DRAWN;
    }
    return outcome;
}

static gboolean side_is_sound(const NbGameState *game, guint index)
{
    const NbSide *side = nb_game_state_get_side(game, index);

    return side->given->len == 0 && nb_game_check_side(game->rules, side);
}

/* The top hides first, and the computer hides at the same moment. */
static gboolean hiding_is_in_order(const NbGameState *game, const NbOpponent *opponent)
{
    if (has_target(game, NB_DUEL_TOP)) {
        return has_target(game, NB_DUEL_BOTTOM);
    }
    return count_turns(game, NB_DUEL_TOP) == 0 &&
           (nb_opponent_is_friend(opponent) || !has_target(game, NB_DUEL_BOTTOM));
}

static gboolean turns_alternate(const NbGameState *game)
{
    const guint top = count_turns(game, NB_DUEL_TOP);
    const guint bottom = count_turns(game, NB_DUEL_BOTTOM);

    return top <= NB_INNINGS &&
           (top == bottom || (top == bottom + 1 && !has_won(game, NB_DUEL_BOTTOM)));
}

static gboolean outcome_follows(const NbGameState *game)
{
    const NbOutcome decided = nb_duel_rules_outcome(game);

    return game->outcome == decided ||
           (decided == NB_OUTCOME_UNFINISHED && game->outcome == NB_OUTCOME_GAVE_UP);
}

gboolean nb_duel_rules_accept(const NbGameState *game)
{
    guint32 seed = 0;
    const NbOpponent *opponent = nb_opponent_read_text(game->mode_text, &seed);

    return opponent != NULL && game->sides->len == NB_DUEL_SIDES &&
           side_is_sound(game, NB_DUEL_TOP) && side_is_sound(game, NB_DUEL_BOTTOM) &&
           hiding_is_in_order(game, opponent) && turns_alternate(game) && outcome_follows(game);
}
