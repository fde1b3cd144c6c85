#include "reasoning/nb-guess-purpose.h"

#include "core/nb-candidates.h"
#include "reasoning/nb-explanation.h"
#include "reasoning/nb-fact-words.h"
#include "reasoning/nb-sentence.h"

#include <glib/gi18n.h>

static guint count_most_left(const GArray *candidates, NbCode guess)
{
    guint left[NB_MAX_LENGTH + 1][NB_MAX_LENGTH + 1] = {0};
    guint most = 0;

    for (guint i = 0; i < candidates->len; i++) {
        const NbResult result = nb_code_judge(g_array_index(candidates, NbCode, i), guess);

        left[result.strikes][result.balls]++;
        most = MAX(most, left[result.strikes][result.balls]);
    }
    return most;
}

/* The matches count the unsure digits exactly, but say nothing where that count is known. */
static gboolean tests_digits(const GArray *candidates, NbCode guess)
{
    guint counts = 0;

    for (guint i = 0; i < candidates->len; i++) {
        const NbResult result = nb_code_judge(g_array_index(candidates, NbCode, i), guess);

        counts |= 1U << (result.strikes + result.balls);
    }
    return nb_cells_count(counts) > 1;
}

static void tell_test(GString *text, const NbEvidence *evidence, const GArray *candidates,
                      NbCode guess)
{
    const NbFactSet certain = nb_evidence_find_certain(evidence);
    const NbCells open = nb_cells_of_code(guess) & ~(certain.yes | certain.no);
    const guint unsure = nb_cells_get_digits(open, NB_ANYWHERE);
    const guint unplaced = nb_cells_list_digits(open & ~nb_cells_in_place(NB_ANYWHERE, unsure));
    const NbCodeText digits = nb_code_spaced(guess);
    g_autofree char *unsure_list = nb_digits_describe(unsure);
    g_autofree char *unplaced_list = nb_digits_describe(unplaced);

    if (!tests_digits(candidates, guess)) {
        nb_sentence_add(text, _("Throwing %s will test the place of %s."), digits.str,
                        unplaced_list);
    } else if (nb_cells_count(unsure) == 1) {
        nb_sentence_add(text, _("Throwing %s will show whether %s is in."), digits.str,
                        unsure_list);
    } else {
        nb_sentence_add(text, _("Throwing %s will show how many of %s are in."), digits.str,
                        unsure_list);
    }
}

char *nb_guess_describe_purpose(const NbEvidence *evidence, NbCode guess)
{
    g_autoptr(GArray) candidates = nb_candidates_list(evidence->rules, evidence->clues);
    const guint most_left = count_most_left(candidates, guess);
    GString *text = NULL;

    if (candidates->len <= 1) {
        return NULL;
    }
    text = g_string_new(NULL);
    tell_test(text, evidence, candidates, guess);
    if (most_left == 1) {
        nb_sentence_add(text, "%s", _("Whatever the hint, we will know the secret."));
    } else {
        nb_sentence_add(text, _("Whatever the hint, no more than %u numbers will be left."),
                        most_left);
    }
    return g_string_free(text, FALSE);
}
