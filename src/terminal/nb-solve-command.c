#include "terminal/nb-command.h"

#include "core/nb-candidates.h"
#include "solver/nb-coach-words.h"
#include "solver/nb-facts.h"
#include "solver/nb-solver.h"
#include "solver/nb-suspects.h"

#include <glib/gi18n.h>

enum { MOST_NUMBERS_SHOWN = 60, NUMBERS_PER_LINE = 12 };

static void print_suspects_porcelain(const GArray *suspects)
{
    const char *gap = "";

    g_print("candidates\t0\nsuspects\t");
    for (guint i = 0; i < suspects->len; i++, gap = " ") {
        g_print("%s%u", gap, g_array_index(suspects, guint, i) + 1);
    }
    g_print("\n");
}

static void print_suspects(const GArray *suspects, NbRules rules, NbClues clues)
{
    g_print("%s\n", _("No number fits all of these clues."));
    nb_suggest_zero(rules, clues);
    if (suspects->len == 0) {
        g_print("%s\n", _("Dropping one clue does not help, so at least two are wrong."));
        return;
    }
    g_print("%s\n", ngettext("Without this clue, a number would fit:",
                             "Without any one of these clues, a number would fit:", suspects->len));
    for (guint i = 0; i < suspects->len; i++) {
        nb_print_clue(clues, g_array_index(suspects, guint, i));
    }
}

static int report_suspects(const NbCall *call, NbRules rules, NbClues clues)
{
    g_autoptr(GArray) suspects = nb_suspects_list(rules, clues);

    if (call->porcelain) {
        print_suspects_porcelain(suspects);
    } else {
        print_suspects(suspects, rules, clues);
    }
    return NB_EXIT_NOTHING_FITS;
}

static char *list_numbers(const GArray *candidates, guint from, guint count)
{
    GString *list = g_string_new(NULL);

    for (guint i = from; i < MIN(from + count, candidates->len); i++) {
        g_string_append_printf(list, "%s ", nb_code_text(g_array_index(candidates, NbCode, i)).str);
    }
    return g_strchomp(g_string_free(list, FALSE));
}

static void print_advice_porcelain(const GArray *candidates, NbAdvice advice)
{
    g_autofree char *numbers = list_numbers(candidates, 0, candidates->len);

    g_print("candidates\t%u\nnumbers\t%s\nbest\t%s\ntotal\t%u\nproven\t%s\n", candidates->len,
            numbers, nb_code_text(advice.guess).str, advice.total,
            nb_porcelain_flag(advice.proven));
}

static void print_numbers(const GArray *candidates)
{
    for (guint from = 0; from < candidates->len; from += NUMBERS_PER_LINE) {
        g_autofree char *line = list_numbers(candidates, from, NUMBERS_PER_LINE);

        g_print("  %s\n", line);
    }
}

static void print_facts(const GArray *candidates, NbFacts facts)
{
    g_autofree char *count = nb_facts_describe_count(&facts);
    g_autofree char *digits = nb_facts_describe_digits(&facts);

    g_print("%s\n", count);
    if (candidates->len <= MOST_NUMBERS_SHOWN) {
        print_numbers(candidates);
    }
    g_print("%s\n", digits);
    for (guint place = 0; place < facts.rules.length; place++) {
        g_autofree char *line = nb_facts_describe_place(&facts, place);

        g_print("  %s\n", line);
    }
}

static void print_advice(NbAdvice advice)
{
    g_autofree char *guess =
        g_strdup_printf(_("The coach's guess: %s"), nb_code_text(advice.guess).str);
    g_autofree char *outlook = nb_advice_describe_outlook(advice);

    g_print("\n%s\n%s\n%s\n", guess, outlook, nb_advice_describe_proof(advice));
}

static NbAdvice advise(NbRules rules, NbClues clues, const NbCall *call)
{
    g_autoptr(NbSolver) solver = nb_solver_new(rules);

    return nb_solver_advise(solver, clues, &call->limits);
}

static int solve(const NbCall *call, NbRules rules, NbClues clues)
{
    g_autoptr(GArray) candidates = nb_candidates_list(rules, clues);

    if (!call->porcelain) {
        nb_print_clues(clues);
    }
    if (candidates->len == 0) {
        return report_suspects(call, rules, clues);
    }
    if (call->porcelain) {
        print_advice_porcelain(candidates, advise(rules, clues, call));
    } else {
        print_facts(candidates, nb_facts_gather(rules, clues));
        print_advice(advise(rules, clues, call));
    }
    return EXIT_SUCCESS;
}

int nb_solve_command(const NbCall *call, GError **error)
{
    NbRules rules = {0};
    g_autoptr(GArray) clues = nb_call_read_clues(call, &rules, error);

    if (clues == NULL) {
        return NB_EXIT_USAGE;
    }
    return solve(call, rules, nb_clues_of_array(clues));
}
