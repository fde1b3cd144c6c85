#include "solver/generator/nb-contest.h"

#include "solver/nb-canonical-form.h"

enum { ENTRANTS_PER_SURVIVOR = 3 };

NbCode nb_contest_find_entrant(NbRules rules, NbClue first, NbCode guess)
{
    const NbClue clues[] = {first, {.guess = guess}};
    const NbMapping form = nb_canonical_form_find(rules, (NbClues){clues, G_N_ELEMENTS(clues)});

    return nb_mapping_apply(&form, &guess);
}

GArray *nb_contest_list_entrants(NbRules rules, NbClue first)
{
    GArray *guesses = g_array_new(FALSE, FALSE, sizeof(NbCode));

    for (guint index = 0; index < nb_rules_count_codes(rules); index++) {
        const NbCode guess = nb_code_at(rules, index);

        if (nb_code_equal(nb_contest_find_entrant(rules, first, guess), guess)) {
            g_array_append_val(guesses, guess);
        }
    }
    return guesses;
}

/* A GArray of NbAdvice, not rated yet. */
static GArray *open_field(NbRules rules, NbClue first)
{
    g_autoptr(GArray) guesses = nb_contest_list_entrants(rules, first);
    GArray *field = g_array_new(FALSE, FALSE, sizeof(NbAdvice));

    for (guint i = 0; i < guesses->len; i++) {
        const NbAdvice entrant = {.guess = g_array_index(guesses, NbCode, i)};

        g_array_append_val(field, entrant);
    }
    return field;
}

static int compare_totals_cb(gconstpointer a, gconstpointer b)
{
    return (int)((const NbAdvice *)a)->total - (int)((const NbAdvice *)b)->total;
}

static void play_round(NbSolver *solver, NbClue first, GArray *field, guint64 work)
{
    const NbLimits limits = {.work_limit = MAX(work / field->len, 1)};

    for (guint i = 0; i < field->len; i++) {
        NbAdvice *entrant = &g_array_index(field, NbAdvice, i);

        *entrant = nb_solver_rate(solver, (NbClues){&first, 1}, entrant->guess, &limits);
    }
    g_array_sort(field, compare_totals_cb);
    g_array_set_size(field, (field->len + ENTRANTS_PER_SURVIVOR - 1) / ENTRANTS_PER_SURVIVOR);
}

NbAdvice nb_contest_hold(NbSolver *solver, NbRules rules, NbClue first, guint64 work)
{
    g_autoptr(GArray) field = open_field(rules, first);
    NbAdvice winner;

    while (field->len > 1) {
        play_round(solver, first, field, work);
    }
    winner = g_array_index(field, NbAdvice, 0);
    winner.proven = FALSE;
    return winner;
}
