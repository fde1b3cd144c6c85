#include "solver/generator/nb-sequels.h"

#include "core/nb-candidates.h"
#include "solver/nb-canonical-form.h"
#include "solver/nb-solver-private.h"

/* No five-digit position of this size is slow. */
enum { QUICK_SIZE = 200 };

typedef struct {
    NbRules rules;
    GArray *clues; /* with room for one more */
    GArray *candidates;
    guint trivial_size;
    GPtrArray *names;
} Lister;

/* The guess that stands for all that are like @guess after the canonical clue @first. */
static NbCode find_canonical_guess(NbRules rules, NbClue first, NbCode guess)
{
    const NbClue clues[] = {first, {.guess = guess}};
    const NbMapping form = nb_canonical_form_find(rules, (NbClues){clues, G_N_ELEMENTS(clues)});

    return nb_mapping_apply(&form, &guess);
}

static NbClue *last_clue(const Lister *self)
{
    return &g_array_index(self->clues, NbClue, self->clues->len - 1);
}

static void add_answer(Lister *self, NbResult result, guint size)
{
    if (size > self->trivial_size) {
        last_clue(self)->result = result;
        g_ptr_array_add(self->names,
                        nb_canonical_form_describe(self->rules, nb_clues_of_array(self->clues)));
    }
}

static void add_answers(Lister *self, NbCode guess)
{
    guint sizes[NB_MAX_LENGTH + 1][NB_MAX_LENGTH + 1] = {0};

    last_clue(self)->guess = guess;
    for (guint i = 0; i < self->candidates->len; i++) {
        const NbResult result = nb_code_judge(g_array_index(self->candidates, NbCode, i), guess);

        sizes[result.strikes][result.balls]++;
    }
    for (guint8 strikes = 0; strikes < guess.length; strikes++) {
        for (guint8 balls = 0; balls <= guess.length; balls++) {
            add_answer(self, (NbResult){strikes, balls}, sizes[strikes][balls]);
        }
    }
}

static void add_every_guess(Lister *self, NbClue first)
{
    for (guint index = 0; index < nb_rules_count_codes(self->rules); index++) {
        const NbCode guess = nb_code_at(self->rules, index);

        if (nb_code_equal(find_canonical_guess(self->rules, first, guess), guess)) {
            add_answers(self, guess);
        }
    }
}

/* Below the guesses that a book always holds, only where the coach's quick play may fall short. */
static guint find_trivial_size(NbClues clues)
{
    if (clues.count + 1 < NB_LINE_DEPTH) {
        return 2;
    }
    return NB_PLAYING_EXACT_SIZE;
}

GPtrArray *nb_sequels_list(NbRules rules, NbClues clues, NbCode guess)
{
    g_autoptr(GArray) longer = g_array_set_size(nb_clues_to_array(clues), clues.count + 1);
    g_autoptr(GArray) candidates = nb_candidates_list(rules, clues);
    Lister lister = {rules, longer, candidates, find_trivial_size(clues),
                     g_ptr_array_new_with_free_func(g_free)};

    if (clues.count == 0 || rules.length == NB_MAX_LENGTH) {
        add_answers(&lister, guess);
    } else if (clues.count == 1 && rules.length > NB_MIN_LENGTH) {
        add_every_guess(&lister, clues.items[0]);
    }
    return lister.names;
}

/* For each of @candidates in canonical form, how many of them have that form. */
static guint *count_alike(NbRules rules, NbClue first, const GArray *candidates)
{
    const guint count = candidates->len;
    guint *counts = g_new0(guint, count);

    for (guint i = 0; i < count; i++) {
        const NbCode image =
            find_canonical_guess(rules, first, g_array_index(candidates, NbCode, i));

        for (guint index = 0; index < count; index++) {
            counts[index] += (guint)nb_code_equal(g_array_index(candidates, NbCode, index), image);
        }
    }
    return counts;
}

/* A position's chance is its share of all secrets, times its guess's share of the candidates. */
GPtrArray *nb_sequels_list_common(NbRules rules, NbClue first, guint games)
{
    const NbClues clues = {&first, 1};
    g_autoptr(GArray) longer = g_array_set_size(nb_clues_to_array(clues), clues.count + 1);
    g_autoptr(GArray) candidates = nb_candidates_list(rules, clues);
    const guint count = candidates->len;
    g_autofree guint *alike = count_alike(rules, first, candidates);
    const guint64 ways = (guint64)nb_rules_count_codes(rules) * count;
    Lister lister = {rules, longer, candidates, 0, g_ptr_array_new_with_free_func(g_free)};

    for (guint i = 0; i < count; i++) {
        if (alike[i] > 0) {
            const guint rare_size = (guint)((ways - 1) / ((guint64)alike[i] * games));

            lister.trivial_size = MAX(rare_size, QUICK_SIZE);
            add_answers(&lister, g_array_index(candidates, NbCode, i));
        }
    }
    return lister.names;
}
