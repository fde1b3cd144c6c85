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
