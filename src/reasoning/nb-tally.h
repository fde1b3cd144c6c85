/* Every technique of levels 1 and 2 is a count: so many of these cells hold, less so many of those.
 * When what is known leaves only one way to reach the total, the open cells are settled. */
#pragma once

#include "reasoning/nb-step.h"

typedef struct {
    NbTechnique technique; /* of a pair that share a count, the first */
    guint hint_count;
    guint hints[NB_MAX_STEP_HINTS];
    NbCells added; /* for balls, the guess's digits in their places */
    NbCells subtracted;
    int total;
} NbTally;

typedef struct {
    NbFactSet facts; /* none that is known already */
    NbFactSet grounds;
    gboolean needs_all;
    gboolean is_impossible;
} NbYield;

/* A GArray of NbTally, easiest first. Only the clues at @hints, a GArray of guint, are counted. */
GArray *nb_tallies_list(const NbEvidence *evidence, const GArray *hints);

/* FALSE where it gives nothing new. @known has its bookkeeping done. */
gboolean nb_tally_apply(const NbTally *tally, NbFactSet known, NbRules rules, NbYield *yield);

NbStep nb_tally_make_step(const NbTally *tally, NbFactSet known, const NbYield *yield);
