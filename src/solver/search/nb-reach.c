#include "solver/search/nb-reach.h"

enum { SELECTION = 32 };

typedef struct {
    NbSearchContext *context;
    NbSet set;
    const NbCensus *census;
    guint ceiling;
    guint reach;
} Scan;

static void scan_family(Scan *self, guint family)
{
    const NbSpace *space = self->context->space;
    const guint reach = self->context->kernel->find_reach(space, self->set, family);

    self->reach = MAX(self->reach, reach);
    if (!nb_search_limit_allows(&self->context->limit, self->set.size * space->blocks_per_family)) {
        self->reach = self->ceiling;
    }
}

static void scan_selection(Scan *self, guint first)
{
    const guint count = MIN(self->context->space->family_count - first, SELECTION);
    guint32 families = self->context->kernel->select_families(self->census, first, self->ceiling);

    families &= G_MAXUINT32 >> (SELECTION - count);
    for (; families != 0 && self->reach < self->ceiling; families &= families - 1) {
        scan_family(self, first + (guint)__builtin_ctz(families));
    }
}

static guint take_census(const NbSearchContext *context, NbSet set, NbCensus *census)
{
    NbGroups groups;

    nb_groups_init(&groups, context->space, set);
    return context->kernel->take_census(context->space, &groups, census);
}

guint nb_reach_find_ceiling(const NbSearchContext *context, NbSet set)
{
    NbCensus census;

    return take_census(context, set, &census);
}

/* From the highest ceiling down, until no family is left that could do better. */
guint nb_reach_find(NbSearchContext *context, NbSet set)
{
    NbCensus census;
    Scan scan = {context, set, &census, .ceiling = take_census(context, set, &census)};

    for (; scan.ceiling > scan.reach; scan.ceiling--) {
        for (guint first = 0; first < context->space->family_count; first += SELECTION) {
            scan_selection(&scan, first);
        }
    }
    return scan.reach;
}
