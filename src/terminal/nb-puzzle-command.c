#include "terminal/nb-puzzle-command.h"

#include "reasoning/nb-puzzle-order.h"
#include "terminal/nb-clue-arguments.h"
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
        nb_clue_arguments_print_one(clues, i);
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

static void print_puzzles(NbRules rules, NbPuzzleOrder order, gboolean porcelain)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(order.seed);
    g_autoptr(GArray) puzzles = nb_puzzles_draw(rules, order.level, order.count, rand);

    if (porcelain) {
        print_rows(puzzles);
    } else {
        print_for_people(puzzles, rules, order.level);
    }
}

static int run(char **argv, NbUsage usage, const NbPuzzleOptions *wanted, const gboolean *porcelain)
{
    g_auto(NbOptions) options = {0};
    g_autoptr(GError) error = NULL;
    NbPuzzleOrder order = {NB_PUZZLE_NORMAL, 1, g_random_int()};
    int status = EXIT_SUCCESS;

    if (!nb_command_begin(&argv, usage, &options, &status)) {
        return status;
    }
    if (!nb_puzzle_options_read(wanted, MOST_PUZZLES, &order, &error)) {
        return nb_options_report(error);
    }
    print_puzzles(nb_options_apply(&options, (NbRules){NB_MIN_LENGTH, FALSE}), order, *porcelain);
    return EXIT_SUCCESS;
}

int nb_puzzle_command(char **argv)
{
    g_auto(NbPuzzleOptions) wanted = {0};
    gboolean porcelain = FALSE;
    const GOptionEntry entries[] = {
        {"level", 0, 0, G_OPTION_ARG_FILENAME, &wanted.level,
         N_("How much reasoning a puzzle needs: easy, normal (the default) or hard"), N_("LEVEL")},
        {"count", 0, 0, G_OPTION_ARG_FILENAME, &wanted.count,
         N_("How many puzzles (default 1, at most 1000)"), "N"},
        {"seed", 0, 0, G_OPTION_ARG_FILENAME, &wanted.seed,
         N_("The same seed gives the same puzzles"), "S"},
        nb_porcelain_entry(&porcelain),
        G_OPTION_ENTRY_NULL,
    };
    const NbUsage usage = {
        .summary = _("Prints puzzles: clues that exactly one number fits. The answers come last."),
        .entries = entries,
        .scope = NB_OPTIONS_NO_SECRET,
    };

    return run(argv, usage, &wanted, &porcelain);
}
