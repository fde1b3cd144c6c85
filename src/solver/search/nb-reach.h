/* The highest reach that any guess has on a set, which gives its first lower bound. */
#pragma once

#include "solver/search/nb-search-context.h"

/* When the limit stops it, the result is too high, which makes the bound weak but still true. */
guint nb_reach_find(NbSearchContext *context, NbSet set);

/* No lower than the reach, and far quicker to find: it looks at matches alone. */
guint nb_reach_find_ceiling(const NbSearchContext *context, NbSet set);
