/* The inner loops of the search, in a portable and an AVX2 form that give the same results. */
#pragma once

#include "solver/search/nb-floor.h"

/* What matches alone tell about each family's guesses on a set. Spare entries mean nothing. */
typedef struct {
    /* The members that share just so many digits with the family, counted up to 255. */
    guint8 sharers[NB_MAX_LENGTH + 1][NB_MAX_FAMILIES];
    /* No guess has a higher reach: those who share m digits give at most m + 1 answers. */
    guint8 ceilings[NB_MAX_FAMILIES];
} NbCensus;

/* A set, divided by the number of digits that its members share with one family. Each part that a
 * guess of the family makes lies within one tier, and so has at least that tier's floor. */
typedef struct {
    NbSet sets[NB_MAX_LENGTH + 1];
    NbFloor floors[NB_MAX_LENGTH + 1];
} NbTiers;

/* How each guess of a block splits a set. */
typedef struct {
    guint16 sizes[NB_MAX_ANSWERS][NB_BLOCK_LANES]; /* the win's row means nothing */
    guint16 floors[NB_BLOCK_LANES]; /* summed over the parts but the win; at most G_MAXUINT16 */
} NbTally;

typedef struct {
    const char *name;

    /* The answer that each member of @set gives to @guess. */
    void (*judge)(const NbSpace *space, NbSet set, NbIndex guess, guint8 *answers);

    /* Returns the highest ceiling. */
    guint (*take_census)(const NbSpace *space, const NbGroups *groups, NbCensus *census);

    /* Bit i is set when family @first + i has just this ceiling; @first is a multiple of 32. */
    guint32 (*select_families)(const NbCensus *census, guint first, guint ceiling);

    /* The highest reach of any guess of @family. */
    guint (*find_reach)(const NbSpace *space, NbSet set, guint family);

    void (*tally)(const NbSpace *space, const NbTiers *tiers, guint block, NbTally *tally);
} NbKernel;

const NbKernel *nb_kernel_portable(void);

/* NULL on a machine without AVX2. */
const NbKernel *nb_kernel_avx2(void);

const NbKernel *nb_kernel_fastest(void);
