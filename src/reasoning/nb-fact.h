/* What can be known of a secret: a digit is in or out, and stands or does not stand in a place. */
#pragma once

#include "core/nb-code.h"
#include "core/nb-notes.h"

/* Places count from 0. In this one, a fact says whether the digit is in the secret at all. */
enum { NB_ANYWHERE = NB_MAX_LENGTH };

typedef struct {
    guint place;
    guint digit;
    gboolean holds; /* in, or here; otherwise out, or not here */
} NbFact;

/* A bit for each place and digit, NB_ANYWHERE included. */
typedef guint64 NbCells;

/* All zero: nothing is known. */
typedef struct {
    NbCells yes;
    NbCells no;
} NbFactSet;

#define NB_NO_FACTS ((NbFactSet){0})

/* The cell of each digit in NB_ANYWHERE. */
#define NB_DIGIT_CELLS nb_cells_in_place(NB_ANYWHERE, (1U << NB_DIGIT_COUNT) - 1)

/* Sets of digits are masks: bit d stands for the digit d. Likewise sets of places. */

static inline NbCells nb_cells_in_place(guint place, guint digits)
{
    return (NbCells)digits << place * NB_DIGIT_COUNT;
}

static inline guint nb_cells_get_digits(NbCells cells, guint place)
{
    return (guint)(cells >> place * NB_DIGIT_COUNT) & ((1U << NB_DIGIT_COUNT) - 1);
}

/* Adds bits in parallel: the compiler's own is a library call where it may assume no instruction.
 */
static inline int nb_cells_count(NbCells cells)
{
    cells -= cells >> 1 & 0x5555555555555555U;
    cells = (cells & 0x3333333333333333U) + (cells >> 2 & 0x3333333333333333U);
    return (int)(((cells + (cells >> 4)) & 0x0f0f0f0f0f0f0f0fU) * 0x0101010101010101U >> 56);
}

/* Every cell that @rules have. */
NbCells nb_cells_of_rules(NbRules rules);

/* Each digit of @code in its place, and NB_ANYWHERE. */
NbCells nb_cells_of_code(NbCode code);

/* Each of @digits in each of the first @length places. */
NbCells nb_cells_in_every_place(guint length, guint digits);

/* The digits that have a cell, and the places where @digit has one. */
guint nb_cells_list_digits(NbCells cells);
guint nb_cells_list_places(NbCells cells, guint digit);

NbFact nb_fact_negate(NbFact fact);

NbFactSet nb_fact_set_of(NbFact fact);
NbFactSet nb_fact_set_negate(NbFactSet set);
NbFactSet nb_fact_set_join(NbFactSet a, NbFactSet b);
NbFactSet nb_fact_set_intersect(NbFactSet a, NbFactSet b);
NbFactSet nb_fact_set_subtract(NbFactSet a, NbFactSet b);

/* Only the facts about @cells. */
NbFactSet nb_fact_set_select(NbFactSet set, NbCells cells);

/* Only the facts that put a digit in, out or in its place: all but the bare "not here". */
NbFactSet nb_fact_set_select_major(NbFactSet set);

gboolean nb_fact_set_is_empty(NbFactSet set);
gboolean nb_fact_set_has(NbFactSet set, NbFact fact);
gboolean nb_fact_set_includes(NbFactSet set, NbFactSet part);
guint nb_fact_set_count(NbFactSet set);

/* Moves the first fact of @set to @fact. FALSE when there is none. */
gboolean nb_fact_set_take(NbFactSet *set, NbFact *fact);

/* With the bookkeeping: a digit that is out is in no place, and a placed digit is in, is nowhere
 * else and has its place to itself. */
NbFactSet nb_fact_set_close(NbFactSet set, NbRules rules);

/* Every fact from which the bookkeeping alone gives one of @set, and those of @set. */
NbFactSet nb_fact_set_list_stronger(NbFactSet set, NbRules rules);

/* "+4 -7 4@2 5!1", with places from 1. */
char *nb_fact_set_format(NbFactSet set);

/* The marks as they stand, without bookkeeping. */
NbFactSet nb_fact_set_of_notes(const NbNotes *notes, NbRules rules);

/* Marks each fact of @set, and leaves the other marks as they are. */
void nb_fact_set_write_notes(NbFactSet set, NbNotes *notes);
