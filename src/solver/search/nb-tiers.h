/* Bounds all guesses of a family at once. They divide a set into the same tiers, and a tier holds
 * few families, so its ceiling often lies far below the reach of the whole set. */
#pragma once

#include "solver/search/nb-search-context.h"

/* No subset of a tier has a higher reach. */
typedef struct {
    guint8 of_tier[NB_MAX_LENGTH + 1];
} NbTierReaches;

/* What is worked out once for a set, whatever the family. */
typedef struct {
    const NbSearchContext *context;
    NbSet set;
    guint reach;
    NbGroups groups;
    NbCensus census;
    NbIndex *room; /* for the members of the tiers */
} NbTierMaker;

void nb_tier_maker_init(NbTierMaker *self, const NbSearchContext *context, NbSet set, guint reach);
void nb_tier_maker_clear(NbTierMaker *self);

/* FALSE when no guess of @family can total less than @budget. */
gboolean nb_tier_maker_bound(const NbTierMaker *self, guint family, guint budget,
                             NbTierReaches *reaches);

/* The tiers last until the next call. */
NbTiers nb_tier_maker_divide(NbTierMaker *self, guint family, const NbTierReaches *reaches);
