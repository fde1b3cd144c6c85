/* The highest reach that any guess has on a set, which gives its first lower bound. */
#pragma once

#include "solver/search/nb-search-context.h"

/* When the limit stops it, the result is too high, which makes the bound weak but still true. */
guint nb_reach_find(NbSearchContext *context, NbSet set);
