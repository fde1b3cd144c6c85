/* Makes an opening book, with a thread for each core. */
#pragma once

#include "solver/generator/nb-journal.h"

/* @known grows as the guesses found lead to further positions. */
typedef void (*NbProgressFunc)(guint done, guint known, const char *position, NbFinding finding);

typedef struct {
    NbRules rules;
    guint effort;
    guint common_games; /* for nb_sequels_list_common(); 0: none of those positions */
    NbJournal *journal;
    NbProgressFunc report; /* called for each position that was not in the journal */
} NbBookOrder;

/* Fails only when the journal cannot be saved. */
NbBook *nb_generator_make_book(const NbBookOrder *order, GError **error);
