#include "terminal/nb-command.h"

#include <glib/gi18n.h>

enum { MOST_PUZZLES = 1000 };

static void print_row(const NbGradedPuzzle *puzzle)
{
    const char *gap = "\t";

    g_print("%s", nb_code_text(puzzle->secret).str);
    for (guint i = 0; i < puzzle->clues->len; i++, gap = " ") {
        const NbClue clue = g_array_index(puzzle->clues, NbClue, i);

        g_print("%s%s=%u,%u", gap, nb_code_text(clue.guess).str, clue.result.strikes,
                clue.result.balls);
    }
    g_print("\n");
}

static void print_rows(const GArray *puzzles)
{
    for (guint i = 0; i < puzzles->len; i++) {
        print_row(&g_array_index(puzzles, NbGradedPuzzle, i));
    }
}

static void print_clues(NbClues clues)
{
    for (guint i = 0; i < clues.count; i++) {
        nb_print_clue(clues, i);
    }
    g_print("\n");
}

static void print_for_people(const GArray *puzzles, NbRules rules, NbPuzzleLevel level)
{
    g_autofree char *length = nb_rules_describe(rules);

    for (guint i = 0; i < puzzles->len; i++) {
        g_autofree char *title = g_strdup_printf(_("Puzzle %u (%s, %s)"), i + 1, length,
                                                 nb_puzzle_level_get_title(level));

        g_print("%s\n", title);
        print_clues(nb_clues_of_array(g_array_index(puzzles, NbGradedPuzzle, i).clues));
    }
    g_print("%s\n", _("Answers"));
    for (guint i = 0; i < puzzles->len; i++) {
        g_print("  %u. %s\n", i + 1,
                nb_code_text(g_array_index(puzzles, NbGradedPuzzle, i).secret).str);
    }
}

int nb_puzzle_command(const NbCall *call, GError **error)
{
    const NbRules rules = nb_options_apply(&call->options, (NbRules){NB_MIN_LENGTH, FALSE});
    NbPuzzleOrder order = {NB_PUZZLE_NORMAL, 1, g_random_int()};
    g_autoptr(GRand) rand = NULL;
    g_autoptr(GArray) puzzles = NULL;

    if (!nb_puzzle_options_read(&call->puzzles, MOST_PUZZLES, &order, error)) {
        return NB_EXIT_USAGE;
    }
    rand = g_rand_new_with_seed(order.seed);
    puzzles = nb_puzzles_draw(rules, order.level, order.count, rand);
    if (call->porcelain) {
        print_rows(puzzles);
    } else {
        print_for_people(puzzles, rules, order.level);
    }
    return EXIT_SUCCESS;
}
