#include "solver/search/nb-moves.h"

#include "solver/search/nb-symmetry.h"

enum { FIRST_CAPACITY = 128 };

typedef struct {
    NbSearchContext *context;
    NbSet set;
    guint budget;
    NbMoves moves;
    guint capacity;
    NbTierMaker maker;
    NbSymmetry symmetry;
} Lister;

static guint64 rank(NbMove move)
{
    return (guint64)move.estimate << 16 | move.guess;
}

static void sift_down(NbMoves *self, guint parent, NbMove move)
{
    for (guint child = 2 * parent + 1; child < self->count; child = 2 * parent + 1) {
        child += child + 1 < self->count && rank(self->items[child + 1]) < rank(self->items[child]);
        if (rank(move) < rank(self->items[child])) {
            break;
        }
        self->items[parent] = self->items[child];
        parent = child;
    }
    self->items[parent] = move;
}

static void make_heap(NbMoves *self)
{
    for (guint parent = self->count / 2; parent-- > 0;) {
        sift_down(self, parent, self->items[parent]);
    }
}

NbMove nb_moves_take_best(NbMoves *self)
{
    const NbMove best = self->items[0];

    self->count--;
    sift_down(self, 0, self->items[self->count]);
    return best;
}

static guint32 estimate_lane(const NbSearchContext *context, const NbTally *tally, guint lane)
{
    const guint win = nb_space_win(context->space);
    guint32 estimate = 0;

    for (guint answer = 0; answer < win; answer++) {
        estimate += context->estimates->of_size[tally->sizes[answer][lane]];
    }
    return estimate;
}

/* Most lists stay short, because most guesses fail on their floor. */
static void make_room(Lister *self)
{
    if (self->moves.count == self->capacity) {
        self->capacity = MAX(4 * self->capacity, FIRST_CAPACITY);
        self->moves.items = g_renew(NbMove, self->moves.items, self->capacity);
    }
}

static void add_move(Lister *self, NbMove move)
{
    if (move.estimate < self->context->estimates->of_size[self->set.size]) {
        make_room(self);
        self->moves.items[self->moves.count++] = move;
    }
}

static void list_block(Lister *self, const NbTiers *tiers, NbTierReaches reaches, guint block)
{
    const NbSpace *space = self->context->space;
    NbTally tally;

    self->context->kernel->tally(space, tiers, block, &tally);
    for (guint lane = 0; lane < space->lanes; lane++) {
        const NbIndex guess = (NbIndex)(block * space->lanes + lane);

        if (self->set.size + tally.floors[lane] < self->budget &&
            nb_symmetry_keeps_guess(&self->symmetry, space, guess)) {
            add_move(self, (NbMove){estimate_lane(self->context, &tally, lane), guess,
                                    tally.floors[lane], reaches});
        }
    }
}

static void list_family(Lister *self, guint family, NbTierReaches reaches)
{
    const guint count = self->context->space->blocks_per_family;
    const NbTiers tiers = nb_tier_maker_divide(&self->maker, family, &reaches);

    for (guint i = 0; i < count && nb_search_limit_allows(&self->context->limit, self->set.size);
         i++) {
        list_block(self, &tiers, reaches, family * count + i);
    }
}

static void list_families(Lister *self)
{
    const NbSpace *space = self->context->space;
    NbTierReaches reaches = {0};

    for (guint family = 0; family < space->family_count && !self->context->limit.stopped;
         family++) {
        if (nb_symmetry_keeps_family(&self->symmetry, space->family_masks[family]) &&
            nb_tier_maker_bound(&self->maker, family, self->budget, &reaches)) {
            list_family(self, family, reaches);
        }
    }
}

NbMoves nb_moves_list(NbSearchContext *context, NbSet set, guint reach, guint budget)
{
    Lister lister = {.context = context, .set = set, .budget = budget};

    nb_tier_maker_init(&lister.maker, context, set, reach);
    nb_symmetry_find(&lister.symmetry, context->space, set, &context->limit);
    list_families(&lister);
    nb_tier_maker_clear(&lister.maker);
    make_heap(&lister.moves);
    return lister.moves;
}

void nb_moves_clear(NbMoves *self)
{
    g_clear_pointer(&self->items, g_free);
}
