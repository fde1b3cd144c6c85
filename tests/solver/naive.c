#include "solver/naive.h"

#include "core/nb-candidates.h"

enum { RESULTS = (NB_MAX_LENGTH + 1) * (NB_MAX_LENGTH + 1) };

/* A bit for each candidate. */
typedef guint32 Subset;

/* The candidates that give each result to one guess. The one that it wins against is in none. */
typedef struct {
    Subset givers[RESULTS];
} Division;

struct Naive {
    NbRules rules;
    GArray *candidates;
    Division *divisions; /* by the index of the guess */
    GHashTable *totals;  /* by Subset */
};

static guint solve(Naive *self, Subset subset);

static void divide(const Naive *self, NbCode guess, Division *division)
{
    for (guint i = 0; i < self->candidates->len; i++) {
        const NbResult result = nb_code_judge(g_array_index(self->candidates, NbCode, i), guess);

        if (!nb_result_is_win(result, guess.length)) {
            division->givers[result.strikes * (NB_MAX_LENGTH + 1) + result.balls] |= (Subset)1 << i;
        }
    }
}

Naive *naive_new(NbRules rules, NbClues clues)
{
    Naive *self = g_new(Naive, 1);

    *self = (Naive){rules, nb_candidates_list(rules, clues),
                    g_new0(Division, nb_rules_count_codes(rules)), g_hash_table_new(NULL, NULL)};
    g_assert_cmpuint(self->candidates->len, <=, NAIVE_MAX_SIZE);
    for (guint index = 0; index < nb_rules_count_codes(rules); index++) {
        divide(self, nb_code_at(rules, index), &self->divisions[index]);
    }
    return self;
}

void naive_free(Naive *self)
{
    g_hash_table_unref(self->totals);
    g_array_unref(self->candidates);
    g_free(self->divisions);
    g_free(self);
}

static guint count(Subset subset)
{
    return (guint)__builtin_popcount(subset);
}

static gboolean could_beat(const Division *division, Subset subset, guint best)
{
    guint total = count(subset);

    for (guint result = 0; result < RESULTS && total < best; result++) {
        const Subset part = subset & division->givers[result];

        if (part == subset) {
            return FALSE;
        }
        if (part != 0) {
            total += 2 * count(part) - 1;
        }
    }
    return total < best;
}

static guint play(Naive *self, const Division *division, Subset subset)
{
    guint total = count(subset);

    for (guint result = 0; result < RESULTS; result++) {
        total += solve(self, subset & division->givers[result]);
    }
    return total;
}

static guint try_every_guess(Naive *self, Subset subset)
{
    const guint guesses = nb_rules_count_codes(self->rules);
    guint best = G_MAXUINT;

    for (guint index = 0; index < guesses && best > 2 * count(subset) - 1; index++) {
        if (could_beat(&self->divisions[index], subset, best)) {
            const guint total = play(self, &self->divisions[index], subset);

            best = MIN(best, total);
        }
    }
    return best;
}

static guint solve(Naive *self, Subset subset)
{
    guint total = GPOINTER_TO_UINT(g_hash_table_lookup(self->totals, GUINT_TO_POINTER(subset)));

    if (count(subset) <= 2) {
        return 2 * count(subset) - (subset != 0);
    }
    if (total == 0) {
        total = try_every_guess(self, subset);
        g_hash_table_insert(self->totals, GUINT_TO_POINTER(subset), GUINT_TO_POINTER(total));
    }
    return total;
}

static Subset everyone(const Naive *self)
{
    return G_MAXUINT32 >> (NAIVE_MAX_SIZE - self->candidates->len);
}

guint naive_total(Naive *self)
{
    return solve(self, everyone(self));
}

guint naive_total_after(Naive *self, NbCode guess)
{
    return play(self, &self->divisions[nb_code_index(self->rules, guess)], everyone(self));
}

guint naive_total_of_candidates(Naive *self)
{
    guint best = G_MAXUINT;

    for (guint i = 0; i < self->candidates->len; i++) {
        const guint total = naive_total_after(self, g_array_index(self->candidates, NbCode, i));

        best = MIN(best, total);
    }
    return best;
}
