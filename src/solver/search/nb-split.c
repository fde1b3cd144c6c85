#include "solver/search/nb-split.h"

NbSplitRoom nb_split_room_new(guint size)
{
    return (NbSplitRoom){.members = g_new(NbIndex, size), .answers = g_new(guint8, size)};
}

void nb_split_room_clear(NbSplitRoom *self)
{
    g_clear_pointer(&self->members, g_free);
    g_clear_pointer(&self->answers, g_free);
}

static void add_part(NbSplit *self, NbSet set)
{
    guint position = self->count;

    if (set.size <= 2) {
        self->settled += 2 * set.size - (set.size > 0);
        return;
    }
    for (self->count++; position > 0 && self->parts[position - 1].set.size < set.size; position--) {
        self->parts[position].set = self->parts[position - 1].set;
    }
    self->parts[position].set = set;
}

/* Turns the size of each part into its start. */
static void lay_out_parts(NbSplit *self, guint *sizes, guint win, const NbIndex *members)
{
    guint start = 0;

    for (guint answer = 0; answer < win; answer++) {
        const guint size = sizes[answer];

        add_part(self, (NbSet){members + start, size});
        sizes[answer] = start;
        start += size;
    }
    sizes[win] = start;
}

void nb_split_init(NbSplit *self, const NbSearchContext *context, NbSet set, NbIndex guess,
                   NbSplitRoom room)
{
    guint next[NB_MAX_ANSWERS] = {0};

    self->count = 0;
    self->settled = set.size;
    context->kernel->judge(context->space, set, guess, room.answers);
    for (guint i = 0; i < set.size; i++) {
        next[room.answers[i]]++;
    }
    lay_out_parts(self, next, nb_space_win(context->space), room.members);
    for (guint i = 0; i < set.size; i++) {
        room.members[next[room.answers[i]]++] = set.members[i];
    }
}
