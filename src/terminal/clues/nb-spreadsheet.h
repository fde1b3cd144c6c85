/* A spreadsheet whose header names the guess and the counts. Those columns may then
 * stand in any order and among others, such as the inning or a note. */
#pragma once

#include "terminal/clues/nb-result-reader.h"

/* All zero: no table. Columns count from 0. */
typedef struct {
    guint width;
    guint guess;
    guint counts[NB_COUNT_KINDS];
    guint count_columns;
} NbSpreadsheet;

/* @columns are the counts that @header names. No table if it is no such header. */
NbSpreadsheet nb_spreadsheet_of_header(const char *header, NbColumns columns);

/* @row as a plain clue: the guess, then the counts in the header's order; blank if the guess is.
 * NULL if it has not as many cells as the header. */
char *nb_spreadsheet_pick_clue(const NbSpreadsheet *self, const char *row);
