#include "modes/nb-puzzle.h"

#include "core/nb-candidates.h"
#include "modes/nb-board-mode.h"
#include "modes/season/nb-season.h"
#include "reasoning/nb-graded-puzzle.h"

#include <glib/gi18n.h>

static gboolean leave_one(NbRules rules, const GArray *clues)
{
    g_autoptr(GArray) candidates = nb_candidates_list(rules, nb_clues_of_array(clues));

    return candidates->len == 1;
}

/* What a puzzle's mode_text says: "hard", or "hard 2". */
typedef struct {
    gboolean has_level; /* one that was finished before there were levels has an empty text */
    NbPuzzleLevel level;
    guint hinted_turns; /* wrong answers used to earn hints, and those that did keep them */
} Terms;

static gboolean read_terms(const NbGameState *game, Terms *terms)
{
    g_auto(GStrv) words = g_strsplit(game->mode_text, " ", 2);
    guint64 hinted = 0;

    *terms = (Terms){.hinted_turns = nb_game_state_count_attempts(game)};
    if (words[0] == NULL) {
        return TRUE;
    }
    if (words[1] != NULL &&
        !g_ascii_string_to_unsigned(words[1], 10, 0, terms->hinted_turns, &hinted, NULL)) {
        return FALSE;
    }
    terms->hinted_turns = (guint)hinted;
    terms->has_level = nb_puzzle_level_parse(words[0], &terms->level, NULL);
    return terms->has_level;
}

static NbGameLevel find_level(const NbGameState *game)
{
    Terms terms;

    if (!read_terms(game, &terms) || !terms.has_level) {
        return (NbGameLevel){0};
    }
    return (NbGameLevel){terms.level + 1, nb_puzzle_level_get_name(terms.level),
                         nb_puzzle_level_get_title(terms.level)};
}

static char *dup_choice(const NbGameState *game)
{
    return g_strdup(find_level(game).name);
}

static NbPuzzleLevel choose_level(const NbRequest *request)
{
    const char *const wishes[] = {request->choice, request->level};
    NbPuzzleLevel level = NB_PUZZLE_EASY;

    for (guint i = 0; i < G_N_ELEMENTS(wishes); i++) {
        if (wishes[i] != NULL && nb_puzzle_level_parse(wishes[i], &level, NULL)) {
            break;
        }
    }
    return level;
}

static GArray *make_clues(const NbRequest *request, NbCode secret, GRand *rand)
{
    GArray *clues = nb_puzzle_make(request->rules, secret, choose_level(request), rand);

    while (request->stage != NULL &&
           !nb_stage_suits_puzzle(request->stage, nb_clues_of_array(clues))) {
        g_array_unref(clues);
        clues = nb_puzzle_make(request->rules, secret, choose_level(request), rand);
    }
    return clues;
}

static void deal(NbGame *game, const NbModeContext *context, const NbRequest *request)
{
    const NbPuzzleLevel level = choose_level(request);
    const NbCode secret = nb_secret_source_deal(context->secrets, request->rules);
    g_autoptr(GArray) clues =
        make_clues(request, secret, nb_secret_source_get_rand(context->secrets));
    const NbSetup setup = {
        .rules = request->rules,
        .secret = secret,
        .given = nb_clues_of_array(clues),
        .policy = {.withholds_hints = TRUE},
        .mode = "puzzle",
        .mode_text = nb_puzzle_level_get_name(level),
    };

    nb_game_model_start(NB_GAME_MODEL(game), &setup);
}

/* A puzzle from before the levels is graded as it is taken up. */
static void restore(NbGame *game, const NbGameState *state)
{
    g_autoptr(NbGameState) copy = nb_game_state_copy(state);
    const NbClues given = nb_clues_of_array(nb_game_state_get_side(state, 0)->given);
    Terms terms;

    read_terms(state, &terms);
    if (!terms.has_level) {
        g_free(copy->mode_text);
        copy->mode_text =
            g_strdup_printf("%s %u", nb_puzzle_level_get_name(nb_puzzle_grade(state->rules, given)),
                            terms.hinted_turns);
    }
    nb_game_model_restore(
        NB_GAME_MODEL(game), copy,
        (NbGuessPolicy){.withholds_hints = TRUE, .hinted_turns = terms.hinted_turns});
}

static gboolean accepts(const NbGameState *game)
{
    Terms terms;

    return nb_board_mode_accepts(game, 0) && read_terms(game, &terms) &&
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

    return nb_game_level_prefix(find_level(game), " · ",
                                g_strdup_printf(ngettext("%u clue", "%u clues", count), count));
}

/* A line for each level. */
static char *dup_summary(const GPtrArray *games)
{
    NbSummary summaries[NB_LEVEL_RANK_COUNT] = {0};
    GString *text = g_string_new(NULL);

    for (guint i = 0; i < games->len; i++) {
        const NbScore score = nb_mode_score(g_ptr_array_index(games, i));

        nb_summary_add(&summaries[score.level.rank], score);
    }
    for (guint rank = 0; rank < NB_LEVEL_RANK_COUNT; rank++) {
        g_autofree char *line = nb_game_level_prefix(summaries[rank].level, ": ",
                                                     nb_summary_describe(&summaries[rank]));

        if (summaries[rank].games > 0) {
            g_string_append_printf(text, "%s\n", line);
        }
    }
    return g_strchomp(g_string_free(text, FALSE));
}

const NbGameKind nb_puzzle_kind = {
    .has_coach = TRUE,
    .has_solution = TRUE,
    .choice = NB_CHOICE_LEVEL,
    .new_game = nb_board_mode_new_game,
    .deal = deal,
    .accepts = accepts,
    .restore = restore,
    .dup_choice = dup_choice,
    .find_level = find_level,
    .dup_caption = dup_caption,
    .dup_remark = dup_remark,
    .dup_detail = dup_detail,
    .dup_summary = dup_summary,
};
