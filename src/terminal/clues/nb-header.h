/* What a line of text says about the rows below it. */
#pragma once

#include "terminal/clues/nb-result-reader.h"

enum { NB_NO_CELL = -1 };

/* Cells count from 0. */
typedef struct {
    guint width;        /* its cells; 0 for a line that is no header */
    gboolean is_spaced; /* only spaces separate them */
    gboolean has_inning_first;
    NbColumns columns;          /* the counts that it names, in order: perhaps none */
    int counts[NB_COUNT_KINDS]; /* the cell that holds each of those alone */
    int guess;
    int result;
} NbHeader;

NbHeader nb_header_read(const char *line);

/* It gives the order of bare counts. */
gboolean nb_header_is_understood(const NbHeader *self);

/* Each count that it names has a cell to itself. */
gboolean nb_header_has_count_cells(const NbHeader *self);
