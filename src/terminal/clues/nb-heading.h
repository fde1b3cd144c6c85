/* The header that is in force, of all the lines of text so far. */
#pragma once

#include "terminal/clues/nb-header.h"

/* Starts as all zero. */
typedef struct {
    NbHeader header;
    guint line;
    gboolean order_is_settled; /* a line has given the order of bare counts, or a warning has */
} NbHeading;

typedef enum {
    NB_ORDER_CLEAR,
    NB_ORDER_ASSUMED,    /* under a header that names no count */
    NB_ORDER_HALF_KNOWN, /* under one that names too few */
} NbOrder;

/* Obeys @text if it is a header. Sets @columns if it gives their order. */
void nb_heading_offer(NbHeading *self, const char *text, guint line, NbColumns *columns);

/* How sure the order of the bare counts in @row is. It is assumed only once. @has_label: something
 * before its guess was taken for no count. */
NbOrder nb_heading_judge_order(NbHeading *self, const char *row, gboolean has_label);
