/* Branch and bound over guesses, for the least total of a set. */
#pragma once

#include "solver/search/nb-search-context.h"

enum { NB_NO_BUDGET = (1 << 23) - 1 };

typedef struct {
    NbIndex guess;
    guint total;
} NbChoice;

/* The best guess within the context's width: the first in order of promise, a candidate before any
 * other. If the limit stops it, the best so far. A total of @budget means that none is below it. */
NbChoice nb_search_choose(NbSearchContext *context, NbSet set, guint budget);

/* The least total of a part that is known to have @bound, or @budget if none is below it. */
guint nb_search_find_total(NbSearchContext *context, NbSet set, NbBound bound, guint budget);

/* A fair strategy in one pass over @set for each guess of the game. It never stops early. */
NbChoice nb_search_improvise(const NbSearchContext *context, NbSet set);
