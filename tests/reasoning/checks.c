#include "reasoning/checks.h"

#include "core/nb-candidates.h"
#include "support/games.h"

GArray *clues_of(const char *text)
{
    g_auto(GStrv) words = g_strsplit(text, " ", -1);
    GArray *clues = nb_clues_to_array((NbClues){0});

    for (char **word = words; *word != NULL; word++) {
        g_auto(GStrv) parts = g_strsplit_set(*word, "=,", -1);
        const NbClue clue = {code_of(parts[0]),
                             {(guint8)(*parts[1] - '0'), (guint8)(*parts[2] - '0')}};

        g_array_append_val(clues, clue);
    }
    return clues;
}

static NbFact fact_of(const char *word)
{
    if (g_ascii_isdigit(word[0])) {
        return (NbFact){(guint)(word[2] - '1'), (guint)(word[0] - '0'), word[1] == '@'};
    }
    return (NbFact){NB_ANYWHERE, (guint)(word[1] - '0'), word[0] == '+'};
}

NbFactSet facts_of(const char *text)
{
    g_auto(GStrv) words = g_strsplit(text, " ", -1);
    NbFactSet facts = NB_NO_FACTS;

    for (char **word = words; *word != NULL; word++) {
        facts = nb_fact_set_join(facts, nb_fact_set_of(fact_of(*word)));
    }
    return facts;
}

gboolean find_certain_naively(const NbEvidence *evidence, NbFactSet *certain)
{
    g_autoptr(GArray) codes = nb_candidates_list(evidence->rules, evidence->clues);

    *certain = (NbFactSet){nb_cells_of_rules(evidence->rules), nb_cells_of_rules(evidence->rules)};
    for (guint i = 0; i < codes->len; i++) {
        certain->yes &= nb_cells_of_code(g_array_index(codes, NbCode, i));
        certain->no &= ~nb_cells_of_code(g_array_index(codes, NbCode, i));
    }
    return codes->len > 0;
}

static gboolean obeys(NbCells cells, NbFactSet facts)
{
    return (facts.yes & ~cells) == 0 && (facts.no & cells) == 0;
}

typedef struct {
    const NbEvidence *evidence;
    const GArray *steps;
    guint next;
} Reader;

/* Goes through every number that begins with @code and has no digit where @known forbids it. */
static void assert_follows(const Reader *reader, const NbStep *step, NbFactSet known, NbCode code)
{
    const NbRules rules = reader->evidence->rules;
    const NbCells cells = nb_cells_of_code(code);
    const guint used = nb_code_digit_mask(code);
    gboolean fits = (cells & known.no) == 0;

    for (guint digit = nb_rules_lowest_digit(rules);
         fits && code.length < rules.length && digit < NB_DIGIT_COUNT; digit++) {
        NbCode longer = code;

        longer.digits[longer.length++] = (guint8)digit;
        if ((used >> digit & 1) == 0) {
            assert_follows(reader, step, known, longer);
        }
    }
    fits = code.length == rules.length && obeys(cells, known);
    for (guint i = 0; fits && i < step->hint_count; i++) {
        fits = nb_clue_fits(reader->evidence->clues.items[step->hints[i]], code);
    }
    g_assert_true(!fits || (!step->is_impossible && obeys(cells, step->facts)));
}

static const NbStep *take_step(Reader *reader)
{
    g_assert_cmpuint(reader->next, <, reader->steps->len);
    return &g_array_index(reader->steps, NbStep, reader->next++);
}

static NbFactSet check_step(Reader *reader, NbFactSet known, guint depth);

static NbFactSet check_supposition(Reader *reader, const NbStep *suppose, NbFactSet known)
{
    NbFactSet within = nb_fact_set_join(known, suppose->facts);
    const NbStep *therefore = NULL;

    g_assert_cmpuint(nb_fact_set_count(suppose->facts), ==, 1);
    g_assert_cmpuint(suppose->level, ==, NB_LEVEL_SUPPOSITION + suppose->depth);
    while (!g_array_index(reader->steps, NbStep, reader->next - 1).is_impossible) {
        within = check_step(reader, within, suppose->depth + 1);
    }
    therefore = take_step(reader);
    g_assert_cmpint(therefore->technique, ==, NB_TECHNIQUE_THEREFORE);
    g_assert_cmphex(therefore->facts.yes, ==, suppose->facts.no);
    g_assert_cmphex(therefore->facts.no, ==, suppose->facts.yes);
    return nb_fact_set_join(known, therefore->facts);
}

static NbFactSet check_step(Reader *reader, NbFactSet known, guint depth)
{
    const NbStep *step = take_step(reader);

    g_assert_cmpuint(step->depth, ==, depth);
    if (step->technique == NB_TECHNIQUE_SUPPOSE) {
        return check_supposition(reader, step, known);
    }
    g_assert_cmpuint(step->hint_count, <=, step->level);
    g_assert_true(step->is_impossible == nb_fact_set_is_empty(step->facts));
    g_assert_true(nb_fact_set_is_empty(nb_fact_set_intersect(step->facts, step->before)));
    g_assert_true(nb_fact_set_includes(step->before, step->grounds));
    assert_follows(reader, step, known, NB_CODE_UNKNOWN);
    return nb_fact_set_join(known, step->facts);
}

NbFactSet assert_sound(const NbEvidence *evidence, NbFactSet known, const GArray *steps)
{
    Reader reader = {evidence, steps, 0};

    while (reader.next < steps->len) {
        known = check_step(&reader, known, 0);
    }
    return nb_fact_set_close(known, evidence->rules);
}

static NbFactSet add_harmless(NbFactSet known, NbFactSet found, NbFactSet avoided, NbRules rules)
{
    NbFact fact;

    while (nb_fact_set_take(&found, &fact)) {
        const NbFactSet more = nb_fact_set_close(nb_fact_set_of(fact), rules);

        if (nb_fact_set_is_empty(nb_fact_set_intersect(more, avoided))) {
            known = nb_fact_set_join(known, more);
        }
    }
    return known;
}

NbFactSet find_without(const NbEvidence *evidence, NbFactSet avoided)
{
    NbFactSet known = NB_NO_FACTS;
    NbFactSet before;

    do {
        g_autoptr(GArray) steps = nb_explain_list_steps(evidence, known);

        before = known;
        known = add_harmless(known, nb_steps_gather_facts(steps), avoided, evidence->rules);
    } while (!nb_fact_set_includes(before, known));
    return known;
}

void assert_no_circle(const NbEvidence *evidence, NbFactSet known, const GArray *steps)
{
    const NbFactSet circular =
        nb_fact_set_subtract(nb_fact_set_intersect(known, find_without(evidence, NB_NO_FACTS)),
                             find_without(evidence, nb_steps_gather_facts(steps)));
    NbFactSet told = NB_NO_FACTS;

    for (guint i = 0; i < steps->len; i++) {
        const NbStep *step = &g_array_index(steps, NbStep, i);

        g_assert_true(nb_fact_set_includes(told, nb_fact_set_intersect(step->grounds, circular)));
        told = nb_fact_set_close(nb_fact_set_join(told, step->facts), evidence->rules);
    }
}
