#include "solver/nb-facts.h"

#include "core/nb-candidates.h"

#include <glib/gi18n.h>

static void admit(NbFacts *facts, NbCode candidate)
{
    facts->digits_in &= nb_code_digit_mask(candidate);
    facts->digits_out &= ~nb_code_digit_mask(candidate);
    for (guint place = 0; place < candidate.length; place++) {
        facts->places[place] |= 1U << candidate.digits[place];
    }
}

NbFacts nb_facts_gather(NbRules rules, NbClues clues)
{
    g_autoptr(GArray) candidates = nb_candidates_list(rules, clues);
    NbFacts facts = {.rules = rules, .candidates = candidates->len};

    if (candidates->len > 0) {
        facts.digits_in = (1U << NB_DIGIT_COUNT) - (1U << nb_rules_lowest_digit(rules));
        facts.digits_out = facts.digits_in;
    }
    for (guint i = 0; i < candidates->len; i++) {
        admit(&facts, g_array_index(candidates, NbCode, i));
    }
    return facts;
}

static guint count_digits(guint mask)
{
    return (guint)__builtin_popcount(mask);
}

char *nb_facts_describe_count(const NbFacts *facts)
{
    return g_strdup_printf(
        ngettext("%u number still fits.", "%u numbers still fit.", facts->candidates),
        facts->candidates);
}

/* @last_gap goes before the last digit, and a comma before the others. */
static char *list_digits(guint mask, const char *last_gap)
{
    GString *list = g_string_new(NULL);

    for (; mask != 0; mask &= mask - 1) {
        g_string_append_printf(list, "%d", g_bit_nth_lsf(mask, -1));
        if (count_digits(mask) == 2) {
            g_string_append(list, last_gap);
        } else if (count_digits(mask) > 2) {
            g_string_append(list, ", ");
        }
    }
    return g_string_free(list, FALSE);
}

static char *describe_out(guint mask)
{
    g_autofree char *list = list_digits(mask, _(" and "));

    return g_strdup_printf(ngettext("%s is out.", "%s are out.", count_digits(mask)), list);
}

static char *describe_in(guint mask)
{
    g_autofree char *list = list_digits(mask, _(" and "));

    return g_strdup_printf(ngettext("%s is in.", "%s are in.", count_digits(mask)), list);
}

char *nb_facts_describe_digits(const NbFacts *facts)
{
    g_autofree char *out = describe_out(facts->digits_out);
    g_autofree char *in = describe_in(facts->digits_in);

    if (facts->digits_out == 0 && facts->digits_in == 0) {
        return g_strdup(_("No digit is certain yet."));
    }
    if (facts->digits_in == 0) {
        return g_steal_pointer(&out);
    }
    if (facts->digits_out == 0) {
        return g_steal_pointer(&in);
    }
    return g_strjoin(" ", out, in, NULL);
}

char *nb_facts_describe_place(const NbFacts *facts, guint place)
{
    g_autofree char *list = list_digits(facts->places[place], _(" or "));

    return g_strdup_printf(_("Place %u: %s"), place + 1, list);
}
