#include "solver/search/nb-groups.h"

/* Without a branch, since no processor can foresee where a family ends. */
void nb_groups_init(NbGroups *self, const NbSpace *space, NbSet set)
{
    guint count = 0;
    guint size = 0;
    guint previous = NB_MAX_FAMILIES;

    for (guint i = 0; i < set.size; i++) {
        const guint family = space->family_of[set.members[i]];
        const guint is_new = family != previous;

        count += is_new;
        size = (size & (is_new - 1)) + 1;
        /* NOLINTNEXTLINE(clang-analyzer-security.ArrayBound): the first family is always new */
        self->items[count - 1] = (NbGroup){(guint8)family, (guint8)size};
        previous = family;
    }
    self->count = count;
}
