/* A set, told only by how many of its members each family has. */
#pragma once

#include "solver/search/nb-space.h"

typedef struct {
    guint8 family;
    guint8 size;
} NbGroup;

/* In the order of the set's members, which keeps each family together. */
typedef struct {
    guint count;
    NbGroup items[NB_MAX_FAMILIES];
} NbGroups;

void nb_groups_init(NbGroups *self, const NbSpace *space, NbSet set);
