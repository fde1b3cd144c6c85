#include "modes/nb-puzzle.h"

#include "core/nb-candidates.h"
#include "modes/nb-board-mode.h"
#include "modes/practice/nb-innings-text.h"
#include "modes/season/nb-season.h"

#include <glib/gi18n.h>

static gboolean leave_one(NbRules rules, const GArray *clues)
{
    g_autoptr(GArray) candidates = nb_candidates_list(rules, nb_clues_of_array(clues));

    return candidates->len == 1;
}

/* What a puzzle's mode_text says: "hard", "hard 2", or for one off paper "hard #3 7KQ2M-X4HBD". */
typedef struct {
    gboolean has_level; /* one that was finished before there were levels has an empty text */
    NbPuzzleLevel level;
    guint hinted_turns; /* wrong answers used to earn hints, and those that did keep them */
    guint number;       /* on its sheet, or 0 */
    NbSheet sheet;
} Terms;

static gboolean read_place(const char *text, NbRules rules, Terms *terms)
{
    g_auto(GStrv) words = g_strsplit(text, " ", 2);
    guint64 number = 0;

    terms->sheet = (NbSheet){
        .rules = rules, .level = (NbSheetLevel)terms->level, .count = NB_SHEET_USUAL_PUZZLES};
    if (g_strv_length(words) < 2 || !nb_sheet_read(words[1], &terms->sheet, NULL) ||
        !g_ascii_string_to_unsigned(words[0], 10, 1, NB_SHEET_MOST_PUZZLES, &number, NULL)) {
        return FALSE;
    }
    terms->number = (guint)number;
    return nb_sheet_check_number(terms->sheet, terms->number, NULL);
}

static gboolean read_text(const char *text, NbRules rules, guint attempts, Terms *terms)
{
    g_auto(GStrv) words = g_strsplit(text, " ", 2);
    guint64 hinted = 0;

    *terms = (Terms){0};
    if (words[0] == NULL) {
        terms->hinted_turns = attempts;
        return TRUE;
    }
    terms->has_level = nb_puzzle_level_parse(words[0], &terms->level);
    if (words[1] != NULL && words[1][0] == '#') {
        return terms->has_level && read_place(words[1] + 1, rules, terms);
    }
    if (words[1] != NULL && !g_ascii_string_to_unsigned(words[1], 10, 0, attempts, &hinted, NULL)) {
        return FALSE;
    }
    terms->hinted_turns = (guint)hinted;
    return terms->has_level;
}

static gboolean read_terms(const NbGameState *game, Terms *terms)
{
    return read_text(game->mode_text, game->rules, nb_game_state_count_attempts(game), terms);
}

/* The choice of a printed puzzle is its mode_text, and on a second line its clues: finding those
 * can take seconds, which dealing must not. */
static char *dup_printed_choice(const char *text, NbRules rules, const GArray *clues)
{
    g_autofree char *innings = nb_innings_text_write(rules, nb_clues_of_array(clues));

    return g_strjoin("\n", text, innings, NULL);
}

char *nb_puzzle_dup_printed_choice(NbSheet sheet, guint number, const NbGradedPuzzle *puzzle)
{
    g_autofree char *text =
        g_strdup_printf("%s #%u %s", nb_puzzle_level_get_name(nb_sheet_get_level(sheet, number)),
                        number, nb_sheet_get_name(sheet).str);

    return dup_printed_choice(text, sheet.rules, puzzle->clues);
}

/* NULL unless @choice is that of a printed puzzle. */
static NbReview *read_printed_choice(const char *choice, Terms *terms)
{
    g_auto(GStrv) lines = NULL;
    g_autoptr(NbReview) clues = NULL;

    if (choice == NULL || strchr(choice, '\n') == NULL) {
        return NULL;
    }
    lines = g_strsplit(choice, "\n", 2);
    clues = nb_innings_text_read(lines[1]);
    if (clues == NULL || !read_text(lines[0], clues->rules, 0, terms) || terms->number == 0) {
        return NULL;
    }
    return g_steal_pointer(&clues);
}

guint nb_puzzle_find_on_sheet(const char *choice, NbSheet *sheet)
{
    Terms terms;
    g_autoptr(NbReview) clues = read_printed_choice(choice, &terms);

    if (clues == NULL) {
        return 0;
    }
    *sheet = terms.sheet;
    return terms.number;
}

gboolean nb_puzzle_is_printed(const char *choice)
{
    return nb_puzzle_find_on_sheet(choice, &(NbSheet){0}) > 0;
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
    Terms terms;

    if (read_terms(game, &terms) && terms.number > 0) {
        return dup_printed_choice(game->mode_text, game->rules,
                                  nb_game_state_get_side(game, 0)->given);
    }
    return g_strdup(find_level(game).name);
}

static NbPuzzleLevel choose_level(const NbRequest *request)
{
    const char *const wishes[] = {request->choice, request->level};
    NbPuzzleLevel level = NB_PUZZLE_EASY;

    for (guint i = 0; i < G_N_ELEMENTS(wishes); i++) {
        if (wishes[i] != NULL && nb_puzzle_level_parse(wishes[i], &level)) {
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

static void deal_drawn(NbGame *game, const NbModeContext *context, const NbRequest *request)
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

/* Its key is on paper, so it is practice. */
static void deal_printed(NbGame *game, const char *choice, const NbReview *printed)
{
    const NbClues given = nb_clues_of_array(printed->clues);
    g_autoptr(GArray) candidates = nb_candidates_list(printed->rules, given);
    g_autofree char *text = g_strndup(choice, strcspn(choice, "\n"));
    const NbSetup setup = {
        .rules = printed->rules,
        .secret = g_array_index(candidates, NbCode, 0),
        .given = given,
        .policy = {.withholds_hints = TRUE},
        .mode = "puzzle",
        .mode_text = text,
        .is_practice = TRUE,
    };

    nb_game_model_start(NB_GAME_MODEL(game), &setup);
}

static void deal(NbGame *game, const NbModeContext *context, const NbRequest *request)
{
    g_autoptr(NbReview) printed = read_printed_choice(request->choice, &(Terms){0});

    if (printed != NULL && leave_one(printed->rules, printed->clues)) {
        deal_printed(game, request->choice, printed);
    } else {
        deal_drawn(game, context, request);
    }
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

/* "Puzzle 3 · Worksheet no. 7"; NULL for a puzzle that is not off paper. */
static char *dup_place(const NbGameState *game)
{
    g_autofree char *label = NULL;
    Terms terms;

    if (!read_terms(game, &terms) || terms.number == 0) {
        return NULL;
    }
    label = nb_sheet_dup_label(terms.sheet);
    return g_strdup_printf(_("Puzzle %1$u · %2$s"), terms.number, label);
}

static char *dup_caption(const NbGameState *game, G_GNUC_UNUSED const NbModeContext *context)
{
    g_autofree char *place = dup_place(game);

    if (place != NULL) {
        return g_strjoin("\n", place, _("Practice. Ctrl+D shows the solution a step at a time."),
                         NULL);
    }
    return g_strdup(_("Exactly one number fits all these clues. Which is it?"));
}

char *nb_puzzle_explain_broken(NbClues given, NbCode answer)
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
    return nb_puzzle_explain_broken(nb_clues_of_array(side->given),
                                    turns.items[turns.count - 1].guess);
}

static char *dup_detail(const NbGameState *game)
{
    const guint count = nb_game_state_get_side(game, 0)->given->len;
    char *place = dup_place(game);

    if (place != NULL) {
        return nb_mode_note_practice(game->is_practice, place);
    }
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
