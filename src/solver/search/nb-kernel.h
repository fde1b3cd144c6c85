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

/* How each guess of a block splits a set. */
typedef struct {
    guint16 sizes[NB_MAX_ANSWERS][NB_BLOCK_LANES]; /* the win's row means nothing */
    guint16 floors[NB_BLOCK_LANES]; /* summed over the parts but the win; at most G_MAXUINT16 */
} NbTally;

typedef struct {
    const char *name;

    /* The answer that each member of @set gives to @guess. */
    void (*judge)(const NbSpace *space, NbSet set, NbIndex guess, guint8 *answers);

    void (*take_census)(const NbSpace *space, NbSet set, NbCensus *census);

    /* Bit i is set when family @first + i has just this ceiling; @first is a multiple of 32. */
    guint32 (*select_families)(const NbCensus *census, guint first, guint ceiling);

    /* The highest reach of any guess of @family. */
    guint (*find_reach)(const NbSpace *space, NbSet set, guint family);

    void (*tally)(const NbSpace *space, NbSet set, guint block, NbFloor floor, NbTally *tally);
} NbKernel;

const NbKernel *nb_kernel_portable(void);

/* NULL on a machine without AVX2. */
const NbKernel *nb_kernel_avx2(void);

const NbKernel *nb_kernel_fastest(void);
