#include "solver/search/nb-reach.h"

enum { SELECTION = 32 };

typedef struct {
    NbWorkshop *shop;
    NbSet set;
    const NbCensus *census;
    guint ceiling;
    guint reach;
} Scan;

static void scan_family(Scan *self, guint family)
{
    const NbSpace *space = &self->shop->space;
    const guint reach = self->shop->kernel->find_reach(space, self->set, family);

    self->reach = MAX(self->reach, reach);
    if (!nb_watch_allows(&self->shop->watch, self->set.size * space->blocks_per_family)) {
        self->reach = self->ceiling;
    }
}

static void scan_selection(Scan *self, guint first)
{
    const guint count = MIN(self->shop->space.family_count - first, SELECTION);
    guint32 families = self->shop->kernel->select_families(self->census, first, self->ceiling);

    families &= G_MAXUINT32 >> (SELECTION - count);
    for (; families != 0 && self->reach < self->ceiling; families &= families - 1) {
        scan_family(self, first + (guint)__builtin_ctz(families));
    }
}

/* From the highest ceiling down, until no family is left that could do better. */
guint nb_reach_find(NbWorkshop *shop, NbSet set)
{
    NbCensus census;
    Scan scan = {shop, set, &census, .ceiling = MIN(set.size, nb_space_win(&shop->space)) + 1};

    shop->kernel->take_census(&shop->space, set, &census);
    for (; scan.ceiling > scan.reach; scan.ceiling--) {
        for (guint first = 0; first < shop->space.family_count; first += SELECTION) {
            scan_selection(&scan, first);
        }
    }
    return scan.reach;
}
