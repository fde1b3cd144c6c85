#include "solver/search/nb-reach.h"

enum { SELECTION = 32 };

typedef struct {
    NbWorkshop *shop;
    NbSet set;
    NbCeilings ceilings;
    guint ceiling;
    guint reach;
} Scan;

static void scan_family(Scan *self, guint family)
{
    const NbSpace *space = &self->shop->space;
    const guint first = family * space->blocks_per_family;

    for (guint i = 0; i < space->blocks_per_family && self->reach < self->ceiling; i++) {
        const guint reach = self->shop->kernel->find_reach(space, self->set, first + i);

        self->reach = MAX(self->reach, reach);
    }
    if (!nb_watch_allows(&self->shop->watch, self->set.size * space->blocks_per_family)) {
        self->reach = self->ceiling;
    }
}

static void scan_selection(Scan *self, guint first)
{
    const guint count = MIN(self->shop->space.family_count - first, SELECTION);
    guint32 families = self->shop->kernel->select_families(&self->ceilings, first, self->ceiling);

    families &= G_MAXUINT32 >> (SELECTION - count);
    for (; families != 0 && self->reach < self->ceiling; families &= families - 1) {
        scan_family(self, first + (guint)__builtin_ctz(families));
    }
}

/* From the highest ceiling down, until no family is left that could do better. */
guint nb_reach_find(NbWorkshop *shop, NbSet set)
{
    Scan scan = {
        .shop = shop, .set = set, .ceiling = MIN(set.size, nb_space_win(&shop->space)) + 1};

    shop->kernel->find_ceilings(&shop->space, set, &scan.ceilings);
    for (; scan.ceiling > scan.reach; scan.ceiling--) {
        for (guint first = 0; first < shop->space.family_count; first += SELECTION) {
            scan_selection(&scan, first);
        }
    }
    return scan.reach;
}
