/* A header, and the rows below it. */
#pragma once

#include "terminal/clues/nb-grammar.h"

enum { NB_MOST_COLUMNS = 64 };

typedef struct {
    char delimiter;
    char columns[NB_MOST_COLUMNS + 1]; /* N, g, p, r, i or u as in an outline; "-" has no heading */
    NbOrder order;                     /* none under a column of results */
    gboolean is_header;
} NbTable;

NbTable nb_table_read_header(const char *line);

/* If @line is a row, *@clue gets it as "1) 123 = 1,0". @line is not empty. */
gboolean nb_table_read_row(const NbTable *self, const char *line, char **clue, GError **error);
