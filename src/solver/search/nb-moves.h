/* The guesses worth trying on a set, the most promising first. */
#pragma once

#include "solver/search/nb-tiers.h"

typedef struct {
    guint32 estimate;
    NbIndex guess;
    guint16 floor; /* of the parts together */
    NbTierReaches reaches;
} NbMove;

/* A heap: most searches never get as far as needing the whole order. */
typedef struct {
    NbMove *items;
    guint count;
} NbMoves;

/* Leaves out guesses that tell nothing, that a symmetry makes needless, and whose floor shows that
 * they cannot total less than @budget. */
NbMoves nb_moves_list(NbSearchContext *context, NbSet set, guint reach, guint budget);

void nb_moves_clear(NbMoves *self);

/* The lowest estimate, and among equals the lowest guess. */
NbMove nb_moves_take_best(NbMoves *self);
