#include "terminal/nb-command.h"

#include "core/nb-candidates.h"
#include "reasoning/nb-explanation.h"
#include "reasoning/nb-sentence.h"
#include "reasoning/nb-step-words.h"

#include <glib/gi18n.h>

enum { INDENT = 4 };

static char *format_hints(const NbStep *step)
{
    if (step->hint_count == 0) {
        return g_strdup("-");
    }
    if (step->hint_count == 1) {
        return g_strdup_printf("%u", step->hints[0] + 1);
    }
    return g_strdup_printf("%u %u", step->hints[0] + 1, step->hints[1] + 1);
}

static char *format_facts(const NbStep *step)
{
    if (step->is_impossible) {
        return g_strdup("impossible");
    }
    return nb_fact_set_format(step->facts);
}

static void print_rows(const GArray *steps)
{
    g_print("level\ttechnique\thints\tfacts\n");
    for (guint i = 0; i < steps->len; i++) {
        const NbStep *step = &g_array_index(steps, NbStep, i);
        g_autofree char *hints = format_hints(step);
        g_autofree char *facts = format_facts(step);

        g_print("%u\t%s\t%s\t%s\n", step->level, nb_technique_get_name(step->technique), hints,
                facts);
    }
}

static char *describe_end(const GArray *steps, const GArray *candidates)
{
    if (candidates->len == 0) {
        return g_strdup(_("No number fits all of these clues."));
    }
    if (candidates->len == 1) {
        return nb_phrase_format(_("The secret is %s."),
                                nb_code_text(g_array_index(candidates, NbCode, 0)).str);
    }
    if (steps->len == 0) {
        return g_strdup(_("Nothing is certain yet."));
    }
    return g_strdup_printf(ngettext("Nothing more is certain: %u number still fits.",
                                    "Nothing more is certain: %u numbers still fit.",
                                    candidates->len),
                           candidates->len);
}

static void print_sentences(const NbEvidence *evidence, const GArray *steps,
                            const GArray *candidates)
{
    g_autofree char *end = describe_end(steps, candidates);

    for (guint i = 0; i < steps->len; i++) {
        const NbStep *step = &g_array_index(steps, NbStep, i);
        g_autofree char *sentence = nb_step_describe(step, evidence);

        g_print("%2u. %*s%s\n", i + 1, (int)step->depth * INDENT, "", sentence);
    }
    g_print("%s\n", end);
    if (candidates->len == 0) {
        nb_suggest_zero(evidence->rules, evidence->clues);
    }
}

void nb_print_solution(NbRules rules, NbClues clues)
{
    const NbEvidence evidence = {rules, clues, clues.count};
    g_autoptr(GArray) steps = nb_explain_all(&evidence, NB_NO_FACTS);
    g_autoptr(GArray) candidates = nb_candidates_list(rules, clues);

    print_sentences(&evidence, steps, candidates);
}

static int explain(NbRules rules, NbClues clues, gboolean porcelain)
{
    const NbEvidence evidence = {rules, clues, clues.count};
    g_autoptr(GArray) steps = nb_explain_all(&evidence, NB_NO_FACTS);
    g_autoptr(GArray) candidates = nb_candidates_list(rules, clues);

    if (porcelain) {
        print_rows(steps);
    } else {
        nb_print_clues(clues);
        print_sentences(&evidence, steps, candidates);
    }
    if (candidates->len == 0) {
        return NB_EXIT_NOTHING_FITS;
    }
    return EXIT_SUCCESS;
}

int nb_explain_command(const NbCall *call, GError **error)
{
    NbRules rules = {0};
    g_autoptr(GArray) clues = nb_call_read_clues(call, &rules, error);

    if (clues == NULL) {
        return NB_EXIT_USAGE;
    }
    return explain(rules, nb_clues_of_array(clues), call->porcelain);
}
