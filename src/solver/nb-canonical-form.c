#include "solver/nb-canonical-form.h"

typedef struct {
    NbMapping mapping;
    guint named; /* a mask of digits */
    guint8 next_name;
} Namer;

static void name_digit(Namer *self, guint digit)
{
    if ((self->named >> digit & 1) == 0) {
        self->named |= 1U << digit;
        self->mapping.digits[digit] = self->next_name++;
    }
}

/* Names the digits in the order in which they appear once the places have moved. An unused 0 comes
 * last, so that advice reads 123 rather than 012. */
static NbMapping name_digits(NbRules rules, NbClues clues, NbMapping order)
{
    Namer namer = {order, !rules.allow_zero, (guint8)nb_rules_lowest_digit(rules)};

    for (guint i = 0; i < clues.count; i++) {
        for (guint place = 0; place < rules.length; place++) {
            name_digit(&namer, clues.items[i].guess.digits[order.places[place]]);
        }
    }
    for (guint digit = 1; digit <= NB_DIGIT_COUNT; digit++) {
        name_digit(&namer, digit % NB_DIGIT_COUNT);
    }
    return namer.mapping;
}

/* The first guess comes out the same under either. */
static gboolean is_lower(const NbMapping *a, const NbMapping *b, NbClues clues)
{
    int order = 0;

    for (guint i = 1; i < clues.count && order == 0; i++) {
        const NbCode under_a = nb_mapping_apply(a, &clues.items[i].guess);
        const NbCode under_b = nb_mapping_apply(b, &clues.items[i].guess);

        order = memcmp(under_a.digits, under_b.digits, sizeof(under_a.digits));
    }
    return order < 0;
}

NbMapping nb_canonical_form_find(NbRules rules, NbClues clues)
{
    const NbClues first = {clues.items, MIN(clues.count, NB_CANONICAL_FORM_DEPTH)};
    NbMapping order = NB_MAPPING_IDENTITY;
    NbMapping lowest = name_digits(rules, first, order);

    while (clues.count > 1 && nb_mapping_next_places(&order, rules.length)) {
        const NbMapping mapping = name_digits(rules, first, order);

        if (is_lower(&mapping, &lowest, first)) {
            lowest = mapping;
        }
    }
    return lowest;
}

char *nb_canonical_form_describe(NbRules rules, NbClues clues)
{
    const NbMapping form = nb_canonical_form_find(rules, clues);
    GString *text = NULL;

    if (clues.count == 0) {
        return g_strdup("-");
    }
    text = g_string_new(NULL);
    for (guint i = 0; i < clues.count; i++) {
        const NbClue *clue = &clues.items[i];

        g_string_append_printf(text, "%s=%u,%u ",
                               nb_code_text(nb_mapping_apply(&form, &clue->guess)).str,
                               clue->result.strikes, clue->result.balls);
    }
    return g_strchomp(g_string_free(text, FALSE));
}
