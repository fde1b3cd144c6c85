#include "terminal/nb-command.h"

#include <glib/gi18n.h>

enum { MOST_PUZZLES = 1000 };

typedef void PrintFunc(NbSheet sheet, guint number, const NbGradedPuzzle *puzzle);

static void print_row(G_GNUC_UNUSED NbSheet sheet, G_GNUC_UNUSED guint number,
                      const NbGradedPuzzle *puzzle)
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

static void print_puzzle(NbSheet sheet, guint number, const NbGradedPuzzle *puzzle)
{
    g_autofree char *length = nb_rules_describe(sheet.rules);
    g_autofree char *title =
        g_strdup_printf(_("Puzzle %u (%s, %s)"), number, length,
                        nb_puzzle_level_get_title(nb_sheet_get_level(sheet, number)));

    g_print("%s\n", title);
    for (guint i = 0; i < puzzle->clues->len; i++) {
        nb_print_clue(nb_clues_of_array(puzzle->clues), i);
    }
    g_print("\n");
}

static void print_solved(NbSheet sheet, guint number, const NbGradedPuzzle *puzzle)
{
    print_puzzle(sheet, number, puzzle);
    nb_print_solution(sheet.rules, nb_clues_of_array(puzzle->clues));
    g_print("\n");
}

static void print_answer(G_GNUC_UNUSED NbSheet sheet, guint number, const NbGradedPuzzle *puzzle)
{
    g_print("  %u. %s\n", number, nb_code_text(puzzle->secret).str);
}

static void print_each(NbSheetDraft *draft, guint problem, PrintFunc *print)
{
    guint last = problem;

    if (problem == 0) {
        last = draft->sheet.count;
    }
    for (guint number = draft->first; number <= last && !nb_output_has_failed(); number++) {
        print(draft->sheet, number, nb_sheet_draft_reach(draft, number));
    }
}

static void print_for_people(NbSheetDraft *draft, NbSheetOrder order)
{
    g_autofree char *label = nb_sheet_dup_label(order.sheet);

    if (!order.sheet.is_numbered && order.sheet.count <= NB_SHEET_MOST_PUZZLES) {
        g_print("%s\n\n", label);
    }
    if (order.part == NB_PART_PUZZLES) {
        print_each(draft, order.problem, print_puzzle);
    } else if (order.part == NB_PART_KEY || order.problem > 0) {
        print_each(draft, order.problem, print_solved);
    } else {
        print_each(draft, 0, print_puzzle);
        g_print("%s\n", _("Answers"));
        print_each(draft, 0, print_answer);
    }
}

static gboolean check_part(const NbCall *call, NbSheetPart part, GError **error)
{
    const char *reason = NULL;

    if (part == NB_PART_SCORE) {
        reason = _("The score sheet is for paper: use number-baseball --worksheet FILE.");
    } else if (part != NB_PART_BOTH && call->porcelain) {
        reason = _("--porcelain always prints both the clues and the secret.");
    } else {
        return TRUE;
    }
    return nb_options_refuse("--part", call->puzzles.part, reason, error);
}

int nb_puzzle_command(const NbCall *call, GError **error)
{
    const NbSheetFrame frame = {nb_options_apply(&call->options, (NbRules){0}), 1, MOST_PUZZLES};
    g_autoptr(NbSheetDraft) draft = NULL;
    NbSheetOrder order;

    if (!nb_sheet_options_read(&call->puzzles, frame, &order, error) ||
        !check_part(call, order.part, error)) {
        return NB_EXIT_USAGE;
    }
    draft = nb_sheet_draft_new(order.sheet, MAX(order.problem, 1));
    if (call->porcelain) {
        print_each(draft, order.problem, print_row);
    } else {
        print_for_people(draft, order);
    }
    return EXIT_SUCCESS;
}
