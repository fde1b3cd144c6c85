/* The highest reach that any guess has on a set, which gives its first lower bound. */
#pragma once

#include "solver/search/nb-workshop.h"

/* When the watch stops it, the result is too high, which makes the bound weak but still true. */
guint nb_reach_find(NbWorkshop *shop, NbSet set);
