#include "modes/reverse/nb-reverse-mode.h"

#include "core/nb-game-check.h"
#include "modes/nb-board-mode.h"
#include "modes/nb-computer-player.h"
#include "modes/reverse/nb-reverse.h"

#include <glib/gi18n.h>

static NbGame *new_game(const NbModeContext *context)
{
    return NB_GAME(nb_reverse_new(context));
}

static void restore(NbGame *game, const NbGameState *state)
{
    nb_reverse_restore(NB_REVERSE(game), state);
}

static void deal(NbGame *game, const NbModeContext *context, const NbRequest *request)
{
    g_autofree char *seed =
        g_strdup_printf("%u", g_rand_int(nb_secret_source_get_rand(context->secrets)));
    g_autoptr(GDateTime) now = nb_time_source_now(context->time);
    g_autoptr(NbGameState) state = nb_game_state_new("reverse", seed, request->rules, now);

    nb_game_state_add_side(state, NB_CODE_UNKNOWN);
    restore(game, state);
}

/* They may contradict each other. A winning one is last, and ends the game unless they do. */
static gboolean win_is_in_order(NbClues answers, NbRules rules)
{
    for (guint i = 0; i < answers.count; i++) {
        const NbClue answer = answers.items[i];
        const gboolean is_win = nb_result_is_win(answer.result, rules.length);

        if (is_win && (i + 1 < answers.count || nb_clues_find_broken(answers, answer.guess) < 0)) {
            return FALSE;
        }
    }
    return TRUE;
}

static gboolean accepts_unsolved(const NbGameState *game)
{
    const NbSide *side = nb_game_state_get_side(game, 0);
    const NbClues answers = nb_clues_of_array(side->turns);

    return (game->outcome == NB_OUTCOME_UNFINISHED || game->outcome == NB_OUTCOME_GAVE_UP) &&
           !nb_code_is_known(side->secret) && side->given->len == 0 &&
           nb_game_check_side(game->rules, side) && win_is_in_order(answers, game->rules);
}

static gboolean accepts(const NbGameState *game)
{
    guint32 seed = 0;

    if (game->sides->len != 1 || !nb_computer_player_read_seed(game->mode_text, &seed)) {
        return FALSE;
    }
    if (game->outcome == NB_OUTCOME_WON) {
        return nb_board_mode_accepts_plain(game);
    }
    return accepts_unsolved(game);
}

static char *dup_give_up_question(G_GNUC_UNUSED const NbGameState *game,
                                  G_GNUC_UNUSED const NbModeContext *context)
{
    return g_strdup(_("Stop before the computer has found your number?"));
}

const NbGameKind nb_reverse_kind = {
    .new_game = new_game,
    .deal = deal,
    .accepts = accepts,
    .restore = restore,
    .dup_give_up_question = dup_give_up_question,
};
