/* The inner loops of the search, in a portable and an AVX2 form that give the same results. */
#pragma once

#include "solver/search/nb-floor.h"

/* For each family, a reach that none of its guesses exceeds. Spare entries mean nothing. */
typedef struct {
    guint8 of_family[NB_MAX_FAMILIES];
} NbCeilings;

/* How each guess of a block splits a set. */
typedef struct {
    guint16 sizes[NB_MAX_ANSWERS][NB_BLOCK_LANES]; /* the win's row means nothing */
    guint16 floors[NB_BLOCK_LANES]; /* summed over the parts but the win; at most G_MAXUINT16 */
} NbTally;

typedef struct {
    const char *name;

    /* The answer that each member of @set gives to @guess. */
    void (*judge)(const NbSpace *space, NbSet set, NbIndex guess, guint8 *answers);

    /* From matches alone: those who share m digits with a guess give at most m + 1 answers. */
    void (*find_ceilings)(const NbSpace *space, NbSet set, NbCeilings *ceilings);

    /* Bit i tells whether the family @first + i has just this ceiling; @first is a multiple of 32.
     */
    guint32 (*select_families)(const NbCeilings *ceilings, guint first, guint ceiling);

    /* The highest reach of any guess of @block. */
    guint (*find_reach)(const NbSpace *space, NbSet set, guint block);

    void (*tally)(const NbSpace *space, NbSet set, guint block, NbFloor floor, NbTally *tally);
} NbKernel;

const NbKernel *nb_kernel_portable(void);

/* NULL on a machine without AVX2. */
const NbKernel *nb_kernel_avx2(void);

const NbKernel *nb_kernel_fastest(void);
