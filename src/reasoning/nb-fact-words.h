/* Facts in the coach's words: parts of a sentence, with no capital and no full stop. */
#pragma once

#include "reasoning/nb-fact.h"

/* "7, 8 and 9" */
char *nb_digits_describe(guint digits);

/* The digits that have a place among @cells, in the order of those, as a guess is read: "2, 8 and
 * 3". */
char *nb_cells_describe_digits(NbCells cells);

/* "first or third", and "first and third". */
char *nb_places_describe_any(guint places);
char *nb_places_describe_all(guint places);

/* "4 is in, and 3 is out" */
char *nb_fact_set_describe(NbFactSet facts);

/* The same, and then the one place of each digit of @only: "if 5 is in, it is second". */
char *nb_fact_set_describe_with_only(NbFactSet facts, NbCells only);

/* To follow "Suppose that": "4 is second". */
char *nb_fact_describe_supposed(NbFact fact);
