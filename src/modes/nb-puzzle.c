#include "modes/nb-puzzle.h"

#include "core/nb-candidates.h"
#include "modes/nb-board-mode.h"

#include <glib/gi18n.h>

static gboolean leave_one(NbRules rules, const GArray *clues)
{
    g_autoptr(GArray) candidates = nb_candidates_list(rules, nb_clues_of_array(clues));

    return candidates->len == 1;
}

static GArray *draw_enough_clues(NbRules rules, NbCode secret, GRand *rand)
{
    g_autoptr(GArray) candidates = nb_candidates_list(rules, (NbClues){0});
    GArray *clues = nb_clues_to_array((NbClues){0});

    while (candidates->len > 1) {
        const NbClue clue = nb_clue_judge(secret, nb_code_draw(rules, rand));

        if (!nb_code_equal(clue.guess, secret) && nb_candidates_narrow(candidates, clue)) {
            g_array_append_val(clues, clue);
        }
    }
    return clues;
}

static gboolean can_spare(NbRules rules, GArray *clues, guint index)
{
    g_autoptr(GArray) others = g_array_remove_index(g_array_copy(clues), index);

    return leave_one(rules, others);
}

GArray *nb_puzzle_generate(NbRules rules, NbCode secret, GRand *rand)
{
    GArray *clues = draw_enough_clues(rules, secret, rand);

    /* One pass is enough: a clue that is needed stays needed among fewer. */
    for (guint i = clues->len; i > 0; i--) {
        if (can_spare(rules, clues, i - 1)) {
            g_array_remove_index(clues, i - 1);
        }
    }
    return clues;
}

static void deal(NbGame *game, const NbModeContext *context, const NbRequest *request)
{
    const NbCode secret = nb_secret_source_deal(context->secrets, request->rules);
    g_autoptr(GArray) clues =
        nb_puzzle_generate(request->rules, secret, nb_secret_source_get_rand(context->secrets));
    const NbSetup setup = {
        .rules = request->rules,
        .secret = secret,
        .given = nb_clues_of_array(clues),
        .mode = nb_puzzle_mode.name,
    };

    nb_game_model_start(NB_GAME_MODEL(game), &setup);
}

static gboolean accepts(const NbGameState *game)
{
    return nb_board_mode_accepts(game, 0) &&
           leave_one(game->rules, nb_game_state_get_side(game, 0)->given);
}

static char *dup_caption(G_GNUC_UNUSED const NbGameState *game,
                         G_GNUC_UNUSED const NbModeContext *context)
{
    return g_strdup(_("Exactly one number fits all these clues. Which is it?"));
}

static char *explain_broken(NbClues given, NbCode answer)
{
    const int broken = nb_clues_find_broken(given, answer);
    const NbClue clue = given.items[broken];
    const NbCodeText digits = nb_code_spaced(clue.guess);
    g_autofree char *stated = nb_result_describe(clue.result);
    g_autofree char *implied = nb_result_describe(nb_code_judge(answer, clue.guess));

    /* Translators: the clue's number, its digits, its result by the wrong answer, its real one. */
    return g_strdup_printf(_("That breaks clue %d: %s would be “%s”, not “%s”."), broken + 1,
                           digits.str, implied, stated);
}

static char *dup_remark(const NbGameState *game, G_GNUC_UNUSED const NbModeContext *context)
{
    const NbSide *side = nb_game_state_get_side(game, 0);
    const NbClues turns = nb_clues_of_array(side->turns);

    if (game->outcome != NB_OUTCOME_UNFINISHED || turns.count == 0) {
        return NULL;
    }
    return explain_broken(nb_clues_of_array(side->given), turns.items[turns.count - 1].guess);
}

static char *dup_detail(const NbGameState *game)
{
    const guint count = nb_game_state_get_side(game, 0)->given->len;

    return g_strdup_printf(ngettext("%u clue", "%u clues", count), count);
}

const NbMode nb_puzzle_mode = {
    .name = "puzzle",
    .title = N_("Puzzle"),
    .blurb = N_("The clues are given. Work out the one number that fits."),
    .page = NB_PAGE_BOARD,
    .has_coach = TRUE,
    .has_solution = TRUE,
    .new_game = nb_board_mode_new_game,
    .deal = deal,
    .accepts = accepts,
    .restore = nb_board_mode_restore_plain,
    .dup_caption = dup_caption,
    .dup_remark = dup_remark,
    .dup_detail = dup_detail,
};
