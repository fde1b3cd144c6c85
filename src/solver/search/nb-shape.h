/* Sets that differ only in the order of the places and the names of the digits have the same least
 * total. Two guesses made in either order lead to such sets. */
#pragma once

#include "solver/search/nb-space.h"

/* The key of an image of @set, which is nearly always the same for all sets of its shape. */
NbKey nb_shape_find_key(const NbSpace *space, NbSet set);
