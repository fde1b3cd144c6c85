/* Makes an opening book, with a thread for each core. A position's entry depends on nothing but the
 * rules and the position, so a book comes out the same on any machine. */
#pragma once

#include "solver/book/nb-book.h"

typedef struct {
    NbRules rules;
    gboolean is_lavish;  /* each second guess gets all cores and a large memo */
    guint common_games;  /* for nb_sequels_list_common(); 0: none of those positions */
    const char *journal; /* a key file of the findings so far, to resume from after a stop */
} NbBookOrder;

/* Prints each position that it studies on standard error. Fails only for the journal. */
NbBook *nb_generator_make_book(const NbBookOrder *order, GError **error);
