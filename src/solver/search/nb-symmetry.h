/* The mappings that turn a set into itself. Guesses that they turn into one another are equally
 * good, so only the lowest of them is tried. They are read from the set, not from the clues, and
 * each is verified on every member; one that is missed costs time and nothing else. */
#pragma once

#include "solver/nb-mapping.h"
#include "solver/search/nb-search-context.h"
#include "solver/search/nb-space.h"

enum { NB_MAX_MAPPINGS = 240 };

typedef struct {
    /* For each digit, the mask of those that can swap with it, itself included. */
    guint16 twins[NB_DIGIT_COUNT];
    gboolean has_twins;
    /* The other symmetries, apart from the identity and swaps of twins. */
    guint mapping_count;
    NbMapping mappings[NB_MAX_MAPPINGS];
} NbSymmetry;

void nb_symmetry_find(NbSymmetry *self, const NbSpace *space, NbSet set, NbSearchLimit *limit);

/* FALSE when a lower guess is as good as this one, or as each of this family. */
gboolean nb_symmetry_keeps_guess(const NbSymmetry *self, const NbSpace *space, NbIndex guess);
gboolean nb_symmetry_keeps_family(const NbSymmetry *self, guint digit_mask);
