#include "reasoning/nb-fact.h"

enum { ALL_DIGITS = (1U << NB_DIGIT_COUNT) - 1 };

static guint list_allowed_digits(NbRules rules)
{
    return ALL_DIGITS & ~((1U << nb_rules_lowest_digit(rules)) - 1);
}

NbCells nb_cells_in_every_place(guint length, guint digits)
{
    /* The quotient has the first bit of each place, so the product has @digits in each. */
    static const NbCells first_bits =
        (((NbCells)1 << NB_ANYWHERE * NB_DIGIT_COUNT) - 1) / ALL_DIGITS;

    return first_bits * digits & (nb_cells_in_place(length, 1) - 1);
}

NbCells nb_cells_of_rules(NbRules rules)
{
    const guint digits = list_allowed_digits(rules);

    return nb_cells_in_every_place(rules.length, digits) | nb_cells_in_place(NB_ANYWHERE, digits);
}

NbCells nb_cells_of_code(NbCode code)
{
    NbCells cells = 0;

    for (guint place = 0; place < code.length; place++) {
        cells |= nb_cells_in_place(place, 1U << code.digits[place]) |
                 nb_cells_in_place(NB_ANYWHERE, 1U << code.digits[place]);
    }
    return cells;
}

guint nb_cells_list_digits(NbCells cells)
{
    guint digits = 0;

    for (guint place = 0; place <= NB_ANYWHERE; place++) {
        digits |= nb_cells_get_digits(cells, place);
    }
    return digits;
}

guint nb_cells_list_places(NbCells cells, guint digit)
{
    guint places = 0;

    for (guint place = 0; place < NB_ANYWHERE; place++) {
        places |= (nb_cells_get_digits(cells, place) >> digit & 1) << place;
    }
    return places;
}

NbFact nb_fact_negate(NbFact fact)
{
    return (NbFact){fact.place, fact.digit, !fact.holds};
}

NbFactSet nb_fact_set_of(NbFact fact)
{
    const NbCells cell = nb_cells_in_place(fact.place, 1U << fact.digit);

    if (fact.holds) {
        return (NbFactSet){.yes = cell};
    }
    return (NbFactSet){.no = cell};
}

NbFactSet nb_fact_set_negate(NbFactSet set)
{
    return (NbFactSet){set.no, set.yes};
}

NbFactSet nb_fact_set_join(NbFactSet a, NbFactSet b)
{
    return (NbFactSet){a.yes | b.yes, a.no | b.no};
}

NbFactSet nb_fact_set_intersect(NbFactSet a, NbFactSet b)
{
    return (NbFactSet){a.yes & b.yes, a.no & b.no};
}

NbFactSet nb_fact_set_subtract(NbFactSet a, NbFactSet b)
{
    return (NbFactSet){a.yes & ~b.yes, a.no & ~b.no};
}

NbFactSet nb_fact_set_select(NbFactSet set, NbCells cells)
{
    return (NbFactSet){set.yes & cells, set.no & cells};
}

NbFactSet nb_fact_set_select_major(NbFactSet set)
{
    return (NbFactSet){set.yes, set.no & nb_cells_in_place(NB_ANYWHERE, ALL_DIGITS)};
}

gboolean nb_fact_set_is_empty(NbFactSet set)
{
    return (set.yes | set.no) == 0;
}

gboolean nb_fact_set_has(NbFactSet set, NbFact fact)
{
    return nb_fact_set_includes(set, nb_fact_set_of(fact));
}

gboolean nb_fact_set_includes(NbFactSet set, NbFactSet part)
{
    return nb_fact_set_is_empty(nb_fact_set_subtract(part, set));
}

guint nb_fact_set_count(NbFactSet set)
{
    return (guint)(nb_cells_count(set.yes) + nb_cells_count(set.no));
}

/* Digit by digit, and of one digit first whether it is in. */
static NbFact find_first(NbCells cells, gboolean holds)
{
    const guint digit = (guint)g_bit_nth_lsf(nb_cells_list_digits(cells), -1);

    if (nb_cells_get_digits(cells, NB_ANYWHERE) >> digit & 1) {
        return (NbFact){NB_ANYWHERE, digit, holds};
    }
    return (NbFact){(guint)g_bit_nth_lsf(nb_cells_list_places(cells, digit), -1), digit, holds};
}

gboolean nb_fact_set_take(NbFactSet *set, NbFact *fact)
{
    if (nb_fact_set_is_empty(*set)) {
        return FALSE;
    }
    if (set->yes != 0) {
        *fact = find_first(set->yes, TRUE);
    } else {
        *fact = find_first(set->no, FALSE);
    }
    *set = nb_fact_set_subtract(*set, nb_fact_set_of(*fact));
    return TRUE;
}

NbFactSet nb_fact_set_close(NbFactSet set, NbRules rules)
{
    set.no |= nb_cells_in_every_place(rules.length, nb_cells_get_digits(set.no, NB_ANYWHERE));
    for (guint place = 0; place < rules.length; place++) {
        const guint placed = nb_cells_get_digits(set.yes, place);

        if (placed != 0) {
            set.yes |= nb_cells_in_place(NB_ANYWHERE, placed);
            set.no |= nb_cells_in_every_place(rules.length, placed) ^
                      nb_cells_in_place(place, list_allowed_digits(rules));
        }
    }
    return set;
}

NbFactSet nb_fact_set_list_stronger(NbFactSet set, NbRules rules)
{
    NbFactSet rest = set;
    NbFact fact;

    while (nb_fact_set_take(&rest, &fact)) {
        const NbFactSet denied = nb_fact_set_close(nb_fact_set_of(nb_fact_negate(fact)), rules);

        set = nb_fact_set_join(set, nb_fact_set_negate(denied));
    }
    return set;
}

static void append_fact(GString *text, NbFact fact)
{
    if (fact.place == NB_ANYWHERE) {
        g_string_append_printf(text, "%c%u ", "-+"[fact.holds], fact.digit);
    } else {
        g_string_append_printf(text, "%u%c%u ", fact.digit, "!@"[fact.holds], fact.place + 1);
    }
}

char *nb_fact_set_format(NbFactSet set)
{
    GString *text = g_string_new(NULL);
    NbFact fact;

    while (nb_fact_set_take(&set, &fact)) {
        append_fact(text, fact);
    }
    return g_strchomp(g_string_free(text, FALSE));
}

static NbFactSet read_marks(const NbMark *marks, guint place)
{
    NbFactSet set = NB_NO_FACTS;

    for (guint digit = 0; digit < NB_DIGIT_COUNT; digit++) {
        set.yes |= nb_cells_in_place(place, (guint)(marks[digit] == NB_MARK_IN) << digit);
        set.no |= nb_cells_in_place(place, (guint)(marks[digit] == NB_MARK_OUT) << digit);
    }
    return set;
}

NbFactSet nb_fact_set_of_notes(const NbNotes *notes, NbRules rules)
{
    NbFactSet set = read_marks(notes->marks, NB_ANYWHERE);

    for (guint place = 0; place < rules.length; place++) {
        set = nb_fact_set_join(set, read_marks(notes->places[place], place));
    }
    return nb_fact_set_select(set, nb_cells_of_rules(rules));
}

static NbMark *find_mark(NbNotes *notes, NbFact fact)
{
    if (fact.place == NB_ANYWHERE) {
        return &notes->marks[fact.digit];
    }
    return &notes->places[fact.place][fact.digit];
}

void nb_fact_set_write_notes(NbFactSet set, NbNotes *notes)
{
    static const NbMark marks[] = {[FALSE] = NB_MARK_OUT, [TRUE] = NB_MARK_IN};
    NbFact fact;

    while (nb_fact_set_take(&set, &fact)) {
        *find_mark(notes, fact) = marks[fact.holds];
    }
}
