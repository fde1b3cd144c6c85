#include "solver/search/nb-trial.h"

#include "solver/search/nb-reach.h"
#include "solver/search/nb-search.h"
#include "solver/search/nb-shape.h"

/* Below these sizes a part's ceiling, and its shape, cost more than they save. */
enum { LEAST_CEILING_SIZE = 8, LEAST_SHAPE_SIZE = 48 };

/* @total sums the bounds of the parts. */
typedef struct {
    NbSearchContext *context;
    guint total;
    guint budget;
    NbSplit split;
} Trial;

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

static NbKey find_key(const NbSearchContext *context, NbSet set)
{
    NbKey key = {0};

    if (nb_width_narrows(context->width, set.size)) {
        key.check = (guint64)context->width.guesses << 32 | context->width.exact_size;
    }
    for (guint i = 0; i < set.size; i++) {
        key.check += context->space->keys[set.members[i]].check;
        key.slot += context->space->keys[set.members[i]].slot;
    }
    return key;
}

/* A reach as high as the size leaves parts of one, and at most one of two: that floor is met. */
static NbBound bound_by_reach(guint size, guint reach)
{
    const NbFloor floor = nb_floor_of_reach(reach);

    return (NbBound){
        .total = nb_floor_total(&floor, size) & NB_NO_BUDGET,
        .reach = reach & 0x7F,
        .exact = reach >= size,
    };
}

static void remember(const NbSearchContext *context, const NbPart *part)
{
    if (!context->limit.stopped) {
        nb_memo_remember(context->memo, part->key, part->bound);
    }
}

void nb_trial_bound_part(NbSearchContext *context, NbPart *part)
{
    part->key = find_key(context, part->set);
    part->bound = nb_memo_recall(context->memo, part->key);
    if (part->bound.total == 0) {
        part->bound = bound_by_reach(part->set.size, nb_reach_find(context, part->set));
        remember(context, part);
    }
}

/* Raises the part's bound to @target, or finds its exact total below that. */
static void search_part(NbSearchContext *context, NbPart *part, guint target)
{
    const guint total = nb_search_find_total(context, part->set, part->bound, target);

    part->bound.total = total & NB_NO_BUDGET;
    part->bound.exact = total < target;
    remember(context, part);
}

/* The part may have been met before in another form. */
static void search_shape(NbSearchContext *context, NbPart *part, guint target)
{
    NbPart image = {part->set, nb_shape_find_key(context->space, part->set), part->bound};
    const NbBound known = nb_memo_recall(context->memo, image.key);

    if (known.total >= part->bound.total) {
        image.bound = known;
    }
    if (!image.bound.exact && image.bound.total < target) {
        search_part(context, &image, target);
    }
    part->bound = image.bound;
    remember(context, part);
}

/* What a narrow search finds depends on the form of the set, not only on its shape. */
static void raise_part(NbSearchContext *context, NbPart *part, guint target)
{
    if (part->set.size < LEAST_SHAPE_SIZE || nb_width_narrows(context->width, part->set.size)) {
        search_part(context, part, target);
    } else {
        search_shape(context, part, target);
    }
}

static gboolean is_open(const Trial *trial)
{
    return trial->total < trial->budget && !trial->context->limit.stopped;
}

static void bound_by_tiers(Trial *trial, const NbMove *move)
{
    const NbSpace *space = trial->context->space;
    const guint8 *matches = space->matches[space->family_of[move->guess]];

    trial->total = trial->split.settled;
    for (guint i = 0; i < trial->split.count; i++) {
        NbPart *part = &trial->split.parts[i];
        const guint tier = matches[space->family_of[part->set.members[0]]];

        part->bound = bound_by_reach(part->set.size, move->reaches.of_tier[tier]);
        trial->total += part->bound.total;
    }
}

static void bound_by_ceiling(NbSearchContext *context, NbPart *part)
{
    if (part->set.size >= LEAST_CEILING_SIZE) {
        const guint ceiling = nb_reach_find_ceiling(context, part->set);

        part->bound = bound_by_reach(part->set.size, MIN(ceiling, part->bound.reach));
    }
}

static void bound_while_open(Trial *trial, void (*bound)(NbSearchContext *, NbPart *))
{
    for (guint i = 0; i < trial->split.count && is_open(trial); i++) {
        NbPart *part = &trial->split.parts[i];

        trial->total -= part->bound.total;
        bound(trial->context, part);
        trial->total += part->bound.total;
    }
}

/* How far the part's total probably lies above its bound; 0 only when it is exact. */
static guint64 estimate_slack(const NbSearchContext *context, const NbPart *part)
{
    const guint bound = (guint)part->bound.total * NB_ESTIMATE_UNIT;
    guint estimate = 0;

    if (part->bound.exact) {
        return 0;
    }
    estimate = nb_estimates_refine(context->estimates, part->set.size, part->bound.reach);
    return MAX(estimate, bound + part->set.size) - bound;
}

static guint64 sum_slack(const Trial *trial, guint count)
{
    guint64 slack = 0;

    for (guint i = 0; i < count; i++) {
        slack += estimate_slack(trial->context, &trial->split.parts[i]);
    }
    return slack;
}

/* A weak bound is far cheaper to prove than a strong one, so each part is asked only for its share
 * of what the total lacks of the budget. The small ones go first, being the cheapest, and the last
 * with any slack is asked for all that is left. */
static void ask_share(Trial *trial, guint index)
{
    NbPart *part = &trial->split.parts[index];
    const guint before = part->bound.total;
    const guint64 own = estimate_slack(trial->context, part);
    const guint64 all = own + sum_slack(trial, index);
    const guint share = (guint)(((trial->budget - trial->total) * own + all / 2) / MAX(all, 1));

    if (share > 0) {
        raise_part(trial->context, part, before + share);
        trial->total += part->bound.total - before;
    }
}

/* Each kind of bound is dearer than the one before, and most guesses fail early. */
guint nb_trial_run(NbSearchContext *context, NbSet set, const NbMove *move, NbSplitRoom room,
                   guint budget)
{
    Trial trial;

    trial.context = context;
    trial.budget = budget;
    nb_split_init(&trial.split, context, set, move->guess, room);
    bound_by_tiers(&trial, move);
    bound_while_open(&trial, bound_by_ceiling);
    bound_while_open(&trial, nb_trial_bound_part);
    while (is_open(&trial) && sum_slack(&trial, trial.split.count) > 0) {
        for (guint left = trial.split.count; left > 0 && is_open(&trial); left--) {
            ask_share(&trial, left - 1);
        }
    }
    if (!is_open(&trial)) {
        return budget;
    }
    return trial.total;
}
