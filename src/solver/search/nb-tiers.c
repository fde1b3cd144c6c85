#include "solver/search/nb-tiers.h"

/* The parts of a smaller tier are seldom larger than its ceiling. */
enum { LEAST_BOUNDED_SIZE = 10 };

void nb_tier_maker_init(NbTierMaker *self, const NbSearchContext *context, NbSet set, guint reach)
{
    self->context = context;
    self->set = set;
    self->reach = reach;
    self->room = g_new(NbIndex, set.size);
    nb_groups_init(&self->groups, context->space, set);
    context->kernel->take_census(context->space, &self->groups, &self->census);
}

void nb_tier_maker_clear(NbTierMaker *self)
{
    g_clear_pointer(&self->room, g_free);
}

static guint find_tier_reach(const NbTierMaker *self, guint family, guint matches)
{
    const NbSpace *space = self->context->space;
    NbGroups tier;
    NbCensus census;
    guint ceiling = 0;

    tier.count = 0;
    for (guint i = 0; i < self->groups.count; i++) {
        tier.items[tier.count] = self->groups.items[i];
        tier.count += space->matches[family][self->groups.items[i].family] == matches;
    }
    ceiling = self->context->kernel->take_census(space, &tier, &census);
    return MIN(ceiling, self->reach);
}

/* The members of a tier that cannot be found within three guesses, however evenly it is split. */
static guint count_late(const NbTierMaker *self, guint family, guint matches, guint reach)
{
    const guint sharers = self->census.sharers[matches][family];

    return sharers - MIN(sharers, (matches + 1) * (reach - 1));
}

/* Every member takes three guesses, less the guess's reach, and the late ones take more. */
gboolean nb_tier_maker_bound(const NbTierMaker *self, guint family, guint budget,
                             NbTierReaches *reaches)
{
    guint floor = 3 * self->set.size - self->census.ceilings[family];

    for (guint matches = 0; matches <= self->context->space->length && floor < budget; matches++) {
        reaches->of_tier[matches] = (guint8)self->reach;
        if (self->census.sharers[matches][family] >= LEAST_BOUNDED_SIZE) {
            reaches->of_tier[matches] = (guint8)find_tier_reach(self, family, matches);
            floor += count_late(self, family, matches, reaches->of_tier[matches]);
        }
    }
    return floor < budget;
}

static NbTiers lay_out(const NbTierMaker *self, const guint8 *matches, NbIndex **ends)
{
    NbTiers tiers = {0};
    NbIndex *start = self->room;

    for (guint i = 0; i < self->groups.count; i++) {
        tiers.sets[matches[self->groups.items[i].family]].size += self->groups.items[i].size;
    }
    for (guint tier = 0; tier <= NB_MAX_LENGTH; tier++) {
        tiers.sets[tier].members = start;
        ends[tier] = start;
        start += tiers.sets[tier].size;
    }
    return tiers;
}

NbTiers nb_tier_maker_divide(NbTierMaker *self, guint family, const NbTierReaches *reaches)
{
    const NbSpace *space = self->context->space;
    const guint8 *matches = space->matches[family];
    NbIndex *ends[NB_MAX_LENGTH + 1];
    NbTiers tiers = lay_out(self, matches, ends);

    for (guint i = 0; i < self->set.size; i++) {
        *ends[matches[space->family_of[self->set.members[i]]]]++ = self->set.members[i];
    }
    for (guint tier = 0; tier <= space->length; tier++) {
        tiers.floors[tier] = nb_floor_of_reach(reaches->of_tier[tier]);
    }
    return tiers;
}
