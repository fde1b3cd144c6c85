#include "core/nb-notes.h"

static const NbMark next[] = {
    [NB_MARK_NONE] = NB_MARK_OUT,
    [NB_MARK_OUT] = NB_MARK_IN,
    [NB_MARK_IN] = NB_MARK_NONE,
};

void nb_notes_cycle(NbNotes *notes, guint digit)
{
    g_return_if_fail(digit < NB_DIGIT_COUNT);
    notes->marks[digit] = next[notes->marks[digit]];
}

void nb_notes_cycle_place(NbNotes *notes, guint place, guint digit)
{
    g_return_if_fail(place < NB_MAX_LENGTH && digit < NB_DIGIT_COUNT);
    notes->places[place][digit] = next[nb_notes_complete(notes).places[place][digit]];
}

static void overwrite(NbMark *mark, NbMark value)
{
    if (value != NB_MARK_NONE) {
        *mark = value;
    }
}

void nb_notes_add(NbNotes *notes, const NbNotes *more, NbRules rules)
{
    for (guint digit = nb_rules_lowest_digit(rules); digit < NB_DIGIT_COUNT; digit++) {
        overwrite(&notes->marks[digit], more->marks[digit]);
        for (guint place = 0; place < rules.length; place++) {
            overwrite(&notes->places[place][digit], more->places[place][digit]);
        }
    }
}

static void fill_blank(NbMark *mark, NbMark value)
{
    if (*mark == NB_MARK_NONE) {
        *mark = value;
    }
}

static void rule_out_column(NbNotes *notes, guint digit)
{
    for (guint place = 0; place < NB_MAX_LENGTH; place++) {
        fill_blank(&notes->places[place][digit], NB_MARK_OUT);
    }
}

static void follow_cell(NbNotes *notes, guint place, guint digit)
{
    if (notes->places[place][digit] != NB_MARK_IN) {
        return;
    }
    fill_blank(&notes->marks[digit], NB_MARK_IN);
    rule_out_column(notes, digit);
    for (guint other = 0; other < NB_DIGIT_COUNT; other++) {
        fill_blank(&notes->places[place][other], NB_MARK_OUT);
    }
}

NbNotes nb_notes_complete(const NbNotes *notes)
{
    NbNotes whole = *notes;

    for (guint digit = 0; digit < NB_DIGIT_COUNT; digit++) {
        if (notes->marks[digit] == NB_MARK_OUT) {
            rule_out_column(&whole, digit);
        }
        for (guint place = 0; place < NB_MAX_LENGTH; place++) {
            follow_cell(&whole, place, digit);
        }
    }
    return whole;
}

gboolean nb_notes_are_empty(const NbNotes *notes)
{
    return memcmp(notes, &(NbNotes){0}, sizeof *notes) == 0;
}

/* Notes as sets of digits. */
typedef struct {
    guint length;
    guint in;
    guint out;
    guint here[NB_MAX_LENGTH];
    guint possible[NB_MAX_LENGTH];
} Sets;

static guint list_marked(const NbMark *marks, NbMark mark)
{
    guint digits = 0;

    for (guint digit = 0; digit < NB_DIGIT_COUNT; digit++) {
        if (marks[digit] == mark) {
            digits |= 1U << digit;
        }
    }
    return digits;
}

static Sets read_sets(const NbNotes *notes, NbRules rules)
{
    const NbNotes whole = nb_notes_complete(notes);
    const guint all = (1U << NB_DIGIT_COUNT) - (1U << nb_rules_lowest_digit(rules));
    Sets sets = {.length = rules.length,
                 .in = list_marked(whole.marks, NB_MARK_IN),
                 .out = list_marked(whole.marks, NB_MARK_OUT)};

    for (guint place = 0; place < rules.length; place++) {
        sets.here[place] = list_marked(whole.places[place], NB_MARK_IN);
        sets.possible[place] = all & ~list_marked(whole.places[place], NB_MARK_OUT);
    }
    return sets;
}

static NbConflict find_misplaced(const Sets *sets)
{
    guint placed = 0;

    for (guint place = 0; place < sets->length; place++) {
        const guint here = sets->here[place];

        if (__builtin_popcount(here) > 1) {
            return (NbConflict){NB_CONFLICT_SHARED_PLACE, here, 1U << place};
        }
        if ((here & placed) != 0) {
            return (NbConflict){NB_CONFLICT_TWO_PLACES, here, G_MAXUINT};
        }
        if ((here & sets->out) != 0) {
            return (NbConflict){NB_CONFLICT_OUT_YET_PLACED, here, 1U << place};
        }
        placed |= here;
    }
    return (NbConflict){0};
}

/* Whether the places from @place on can be filled without the digits that are @used. */
static gboolean can_fill(const Sets *sets, guint place, guint used)
{
    if (place == sets->length) {
        return (sets->in & ~used) == 0;
    }
    for (guint digit = 0; digit < NB_DIGIT_COUNT; digit++) {
        if ((sets->possible[place] & ~used & 1U << digit) != 0 &&
            can_fill(sets, place + 1, used | 1U << digit)) {
            return TRUE;
        }
    }
    return FALSE;
}

static NbConflict find_dead_end(const Sets *sets)
{
    guint homeless = sets->in;

    for (guint place = 0; place < sets->length; place++) {
        if (sets->possible[place] == 0) {
            return (NbConflict){NB_CONFLICT_NO_DIGIT, 0, 1U << place};
        }
        homeless &= ~sets->possible[place];
    }
    if (homeless != 0) {
        return (NbConflict){NB_CONFLICT_NO_PLACE, homeless, G_MAXUINT};
    }
    if (!can_fill(sets, 0, 0)) {
        return (NbConflict){NB_CONFLICT_NO_NUMBER, 0, 0};
    }
    return (NbConflict){0};
}

NbConflict nb_notes_find_conflict(const NbNotes *notes, NbRules rules)
{
    const Sets sets = read_sets(notes, rules);
    const NbConflict misplaced = find_misplaced(&sets);

    if (misplaced.kind != NB_CONFLICT_NONE) {
        return misplaced;
    }
    if ((guint)__builtin_popcount(sets.in) > rules.length) {
        return (NbConflict){NB_CONFLICT_TOO_MANY_IN, sets.in, 0};
    }
    if ((guint)__builtin_popcount(sets.out) + rules.length > nb_rules_count_digits(rules)) {
        return (NbConflict){NB_CONFLICT_TOO_FEW_LEFT, sets.out, 0};
    }
    return find_dead_end(&sets);
}
