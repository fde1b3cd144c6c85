#include "reasoning/nb-graded-puzzle.h"

#include "core/nb-candidates.h"
#include "reasoning/nb-explanation.h"
#include "reasoning/nb-prover.h"

#include <glib/gi18n.h>

enum { STEPS_PER_DIGIT = 2 };

typedef struct {
    const char *name;
    const char *title;
    guint step_level;  /* of its hardest step */
    guint extra_steps; /* how many its solution may have beyond STEPS_PER_DIGIT */
} Level;

static const Level levels[NB_PUZZLE_LEVEL_COUNT] = {
    [NB_PUZZLE_EASY] = {"easy", NC_("puzzle level", "Easy"), NB_LEVEL_ONE_HINT, 3},
    [NB_PUZZLE_NORMAL] = {"normal", NC_("puzzle level", "Normal"), NB_LEVEL_TWO_HINTS, 3},
    [NB_PUZZLE_HARD] = {"hard", NC_("puzzle level", "Hard"), NB_LEVEL_SUPPOSITION, 12},
};

const char *nb_puzzle_level_get_name(NbPuzzleLevel level)
{
    return levels[level].name;
}

const char *nb_puzzle_level_get_title(NbPuzzleLevel level)
{
    return g_dpgettext2(NULL, "puzzle level", levels[level].title);
}

gboolean nb_puzzle_level_parse(const char *name, NbPuzzleLevel *level)
{
    for (NbPuzzleLevel each = 0; each <= NB_PUZZLE_HARD; each++) {
        if (g_str_equal(name, levels[each].name)) {
            *level = each;
            return TRUE;
        }
    }
    return FALSE;
}

static GArray *list_tallies(NbRules rules, NbClues clues)
{
    const NbEvidence evidence = {rules, clues, clues.count};
    g_autoptr(GArray) hints = g_array_new(FALSE, FALSE, sizeof(guint));

    for (guint i = 0; i < clues.count; i++) {
        g_array_append_val(hints, i);
    }
    return nb_tallies_list(&evidence, hints);
}

/* Whether steps up to that level find the secret. Suppositions find any that is the only one. */
static gboolean can_solve(NbRules rules, NbClues clues, NbPuzzleLevel level)
{
    g_autoptr(GArray) tallies = NULL;
    g_autoptr(GArray) candidates = NULL;
    NbHeadway end = {.rules = rules};

    if (level == NB_PUZZLE_HARD) {
        candidates = nb_candidates_list(rules, clues);
        return candidates->len == 1;
    }
    tallies = list_tallies(rules, clues);
    end = nb_prover_advance(&(NbProver){.tallies = tallies}, end, NB_GOAL_IMPOSSIBLE,
                            levels[level].step_level, NULL);
    return (end.known.yes | end.known.no) == nb_cells_of_rules(rules);
}

NbPuzzleLevel nb_puzzle_grade(NbRules rules, NbClues clues)
{
    NbPuzzleLevel level = NB_PUZZLE_EASY;

    while (level < NB_PUZZLE_HARD && !can_solve(rules, clues, level)) {
        level++;
    }
    return level;
}

static gboolean can_spare(NbRules rules, GArray *clues, guint index, NbPuzzleLevel level)
{
    g_autoptr(GArray) others = g_array_remove_index(g_array_copy(clues), index);

    return can_solve(rules, nb_clues_of_array(others), level);
}

/* One pass is enough: a clue that is needed stays needed among fewer. */
static void drop_spare_clues(NbRules rules, GArray *clues, NbPuzzleLevel level)
{
    for (guint i = clues->len; i > 0; i--) {
        if (can_spare(rules, clues, i - 1, level)) {
            g_array_remove_index(clues, i - 1);
        }
    }
}

/* Reasoning is much quicker than listing candidates, so it drops most of the spare clues. */
static GArray *draw_clues(NbRules rules, NbCode secret, NbPuzzleLevel level, GRand *rand)
{
    const NbPuzzleLevel without_supposing = MIN(level, NB_PUZZLE_NORMAL);
    GArray *clues = nb_clues_to_array((NbClues){0});

    while (!can_solve(rules, nb_clues_of_array(clues), without_supposing)) {
        const NbClue clue = nb_clue_judge(secret, nb_code_draw(rules, rand));

        if (!nb_code_equal(clue.guess, secret)) {
            g_array_append_val(clues, clue);
        }
    }
    drop_spare_clues(rules, clues, without_supposing);
    drop_spare_clues(rules, clues, NB_PUZZLE_HARD);
    return clues;
}

/* A long solution, or a supposition within another, is too much even for a hard puzzle. */
static gboolean has_level(NbRules rules, NbClues clues, NbPuzzleLevel level)
{
    const NbEvidence evidence = {rules, clues, clues.count};
    g_autoptr(GArray) steps = NULL;

    if (nb_puzzle_grade(rules, clues) != level) {
        return FALSE;
    }
    steps = nb_explain_all(&evidence, NB_NO_FACTS);
    return nb_steps_find_level(steps) == levels[level].step_level &&
           steps->len <= STEPS_PER_DIGIT * rules.length + levels[level].extra_steps;
}

GArray *nb_puzzle_make(NbRules rules, NbCode secret, NbPuzzleLevel level, GRand *rand)
{
    GArray *clues = draw_clues(rules, secret, level, rand);

    while (!has_level(rules, nb_clues_of_array(clues), level)) {
        g_array_unref(clues);
        clues = draw_clues(rules, secret, level, rand);
    }
    return clues;
}
