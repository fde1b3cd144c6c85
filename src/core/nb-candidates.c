#include "core/nb-candidates.h"

typedef struct {
    NbRules rules;
    NbClues clues;
    GArray *found;
} Lister;

static gboolean could_reach(guint count, guint wanted, guint places_left)
{
    return count <= wanted && wanted <= count + places_left;
}

/* @start holds the first digits of a code; when it holds them all, this is nb_clue_fits(). */
static gboolean could_fit(const NbClue *clue, NbCode start, guint start_mask)
{
    const guint places_left = clue->guess.length - start.length;
    guint strikes = 0;
    guint matches = 0;

    for (guint place = 0; place < clue->guess.length; place++) {
        strikes += place < start.length && start.digits[place] == clue->guess.digits[place];
        matches += start_mask >> clue->guess.digits[place] & 1;
    }
    return could_reach(strikes, clue->result.strikes, places_left) &&
           could_reach(matches, clue->result.strikes + clue->result.balls, places_left);
}

static gboolean could_fit_all(NbClues clues, NbCode start, guint start_mask)
{
    for (guint i = 0; i < clues.count; i++) {
        if (!could_fit(&clues.items[i], start, start_mask)) {
            return FALSE;
        }
    }
    return TRUE;
}

static void list_from(const Lister *self, NbCode start, guint start_mask)
{
    if (!could_fit_all(self->clues, start, start_mask)) {
        return;
    }
    if (start.length == self->rules.length) {
        g_array_append_val(self->found, start);
        return;
    }
    start.length++;
    for (guint digit = nb_rules_lowest_digit(self->rules); digit < NB_DIGIT_COUNT; digit++) {
        start.digits[start.length - 1] = (guint8)digit;
        if ((start_mask >> digit & 1) == 0) {
            list_from(self, start, start_mask | 1U << digit);
        }
    }
}

GArray *nb_candidates_list(NbRules rules, NbClues clues)
{
    const Lister lister = {rules, clues, g_array_new(FALSE, FALSE, sizeof(NbCode))};

    list_from(&lister, (NbCode){0}, 0);
    return lister.found;
}

gboolean nb_candidates_narrow(GArray *candidates, NbClue clue)
{
    const guint before = candidates->len;

    for (guint i = before; i > 0; i--) {
        if (!nb_clue_fits(clue, g_array_index(candidates, NbCode, i - 1))) {
            g_array_remove_index_fast(candidates, i - 1);
        }
    }
    return candidates->len < before;
}
