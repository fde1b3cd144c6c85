#include "solver/search/nb-search.h"

#include "solver/search/nb-moves.h"
#include "solver/search/nb-reach.h"
#include "solver/search/nb-split.h"

/* Taken off an estimate for each member: asking a part for too much is dearer than asking twice. */
enum { CAUTION = NB_ESTIMATE_UNIT / 12 };

typedef struct {
    NbSearchContext *context;
    NbSet set;
    NbBound bound;
    gboolean prefers_candidate;
    NbSplitRoom room;
    NbChoice best;
    gboolean is_tie_wanted; /* a candidate that only equals the best would replace it */
} Node;

/* One guess under examination: @total sums the bounds of its parts. */
typedef struct {
    NbSearchContext *context;
    guint total;
    guint budget;
    NbSplit split;
} Trial;

static void search_node(Node *node, guint guesses);

static NbKey find_key(const NbSearchContext *context, NbSet set)
{
    NbKey key = {0};

    if (nb_width_narrows(context->width, set.size)) {
        key.check = (guint64)context->width.guesses << 32 | context->width.exact_size;
    }
    for (guint i = 0; i < set.size; i++) {
        key.check += context->space.keys[set.members[i]].check;
        key.slot += context->space.keys[set.members[i]].slot;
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

static void bound_part(NbSearchContext *context, NbPart *part)
{
    part->key = find_key(context, part->set);
    part->bound = nb_memo_recall(&context->memo, part->key);
    if (part->bound.total != 0) {
        return;
    }
    part->bound = bound_by_reach(part->set.size, nb_reach_find(context, part->set));
    if (!context->limit.stopped) {
        nb_memo_remember(&context->memo, part->key, part->bound);
    }
}

/* Raises the part's bound to @target, or finds its exact total below that. */
static void search_part(NbSearchContext *context, NbPart *part, guint target)
{
    Node node = {.context = context, .set = part->set, .bound = part->bound, .best.total = target};

    search_node(&node, context->width.guesses);
    part->bound.total = node.best.total & NB_NO_BUDGET;
    part->bound.exact = node.best.total < target;
    if (!context->limit.stopped) {
        nb_memo_remember(&context->memo, part->key, part->bound);
    }
}

static gboolean is_open(const Trial *trial)
{
    return trial->total < trial->budget && !trial->context->limit.stopped;
}

/* Starts from the floors of the parts, and replaces them with their own bounds one by one. */
static void bound_parts(Trial *trial, guint reach)
{
    const NbFloor floor = nb_floor_of_reach(reach);

    trial->total = trial->split.settled;
    for (guint i = 0; i < trial->split.count; i++) {
        trial->total += nb_floor_total(&floor, trial->split.parts[i].set.size);
    }
    for (guint i = 0; i < trial->split.count && is_open(trial); i++) {
        NbPart *part = &trial->split.parts[i];

        bound_part(trial->context, part);
        trial->total += part->bound.total - nb_floor_total(&floor, part->set.size);
    }
}

/* How far the part's total probably lies above its bound; 0 only when it is exact. */
static guint64 estimate_slack(const NbSearchContext *context, const NbPart *part)
{
    const guint estimate = context->estimates.of_size[part->set.size] - CAUTION * part->set.size;
    const guint bound = (guint)part->bound.total * NB_ESTIMATE_UNIT;

    if (part->bound.exact) {
        return 0;
    }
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
 * of what the total lacks of the budget. The small ones go first, being the cheapest. */
static void ask_share(Trial *trial, guint index)
{
    NbPart *part = &trial->split.parts[index];
    const guint before = part->bound.total;
    const guint64 own = estimate_slack(trial->context, part);
    const guint64 all = own + sum_slack(trial, index);

    if (own > 0) {
        search_part(trial->context, part,
                    before + (guint)(((trial->budget - trial->total) * own + all - 1) / all));
        trial->total += part->bound.total - before;
    }
}

/* The exact total of @guess if that is below @budget. */
static guint try_guess(const Node *node, NbIndex guess, guint budget)
{
    Trial trial;

    trial.context = node->context;
    trial.budget = budget;
    nb_split_init(&trial.split, node->context, node->set, guess, node->room);
    bound_parts(&trial, node->bound.reach);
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

static gboolean is_member(NbSet set, NbIndex guess)
{
    for (guint i = 0; i < set.size; i++) {
        if (set.members[i] == guess) {
            return TRUE;
        }
    }
    return FALSE;
}

static void try_move(Node *node, NbMove move)
{
    const guint budget =
        node->best.total + (node->is_tie_wanted && is_member(node->set, move.guess));
    guint total = node->set.size + move.floor;

    if (total < budget) {
        total = try_guess(node, move.guess, budget);
    }
    if (total < budget) {
        node->best = (NbChoice){move.guess, total};
        node->is_tie_wanted = node->prefers_candidate && !is_member(node->set, move.guess);
    }
}

static gboolean can_improve(const Node *node)
{
    return node->best.total + (guint)node->is_tie_wanted > node->bound.total &&
           nb_search_limit_allows(&node->context->limit, node->set.size);
}

static void try_moves(Node *node, guint budget, guint limit)
{
    g_auto(NbMoves) moves = nb_moves_list(node->context, node->set, node->bound.reach, budget);

    for (guint left = MIN(limit, moves.count); left > 0 && can_improve(node); left--) {
        try_move(node, nb_moves_take_best(&moves));
    }
}

static void search_node(Node *node, guint guesses)
{
    g_auto(NbSplitRoom) room = nb_split_room_new(node->set.size);

    node->room = room;
    if (nb_width_narrows(node->context->width, node->set.size)) {
        try_moves(node, NB_NO_BUDGET, guesses);
    } else {
        try_moves(node, node->best.total, NB_MAX_CODES);
    }
}

NbChoice nb_search_choose(NbSearchContext *context, NbSet set, guint budget)
{
    NbPart whole = {.set = set};
    Node node = {.context = context, .set = set, .prefers_candidate = TRUE, .best.total = budget};

    bound_part(context, &whole);
    node.bound = whole.bound;
    search_node(&node, context->width.first_guesses);
    return node.best;
}

NbChoice nb_search_improvise(const NbSearchContext *context, NbSet set)
{
    g_auto(NbSplitRoom) room = nb_split_room_new(set.size);
    NbChoice choice = {.guess = set.members[set.size / 2]};
    NbSplit split;

    nb_split_init(&split, context, set, choice.guess, room);
    choice.total = split.settled;
    for (guint i = 0; i < split.count; i++) {
        choice.total += nb_search_improvise(context, split.parts[i].set).total;
    }
    return choice;
}
