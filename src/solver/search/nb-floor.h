/* What a set of a given size needs: at least (its floor), and typically (its estimate).
 *
 * A guess's reach on a set is the number of different answers that it can draw, the win counting
 * twice. A set's reach is the highest of any guess, and no subset has a higher one. */
#pragma once

#include "solver/search/nb-space.h"

enum { NB_FLOOR_STEPS = 3, NB_ESTIMATE_UNIT = 256 };

/* The most secrets that any strategy can find within one, two and three guesses. */
typedef struct {
    guint16 found[NB_FLOOR_STEPS];
} NbFloor;

/* Holds for every set whose reach is at most @reach. */
static inline NbFloor nb_floor_of_reach(guint reach)
{
    return (NbFloor){{1, (guint16)(reach - 1), (guint16)(1 + reach * (reach - 1))}};
}

/* Each secret that is still not found costs one guess more. */
static inline guint nb_floor_total(const NbFloor *floor, guint size)
{
    guint total = size;

    for (guint step = 0; step < NB_FLOOR_STEPS; step++) {
        total += size - MIN(size, floor->found[step]);
    }
    return total;
}

/* In 1 / NB_ESTIMATE_UNIT guesses. Splitting a set always lowers the sum. */
typedef struct {
    guint32 of_size[NB_MAX_CODES + 1];
} NbEstimates;

void nb_estimates_init(NbEstimates *self, guint max_size);

/* A closer estimate, for a set whose reach is known. */
guint nb_estimates_refine(const NbEstimates *self, guint size, guint reach);
