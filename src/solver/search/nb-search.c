#include "solver/search/nb-search.h"

#include "solver/search/nb-crew.h"
#include "solver/search/nb-trial.h"

/* A millisecond or two: a set that has taken so long is worth another thread's joining in. */
enum { WORK_BEFORE_OFFER = 1 << 17 };

typedef struct {
    NbSet set;
    NbBound bound;
    gboolean prefers_candidate;
    GMutex lock; /* guards the rest */
    NbMoves moves;
    guint taken;
    guint limit; /* of moves to take */
    NbChoice best;
    guint best_number;
    gboolean is_tie_wanted; /* a candidate that only equals the best would replace it */
    gboolean is_unfinished; /* the limit stopped a thread in the middle of a move */
} Node;

/* A move that a thread has taken. */
typedef struct {
    NbMove move;
    guint number; /* in the order of promise */
    gboolean is_second_choice;
    guint budget;
} Turn;

static gboolean is_member(NbSet set, NbIndex guess)
{
    for (guint i = 0; i < set.size; i++) {
        if (set.members[i] == guess) {
            return TRUE;
        }
    }
    return FALSE;
}

static gboolean take_turn(Node *node, Turn *turn)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&node->lock);

    if (node->taken == node->limit ||
        node->best.total + (guint)node->is_tie_wanted <= node->bound.total) {
        return FALSE;
    }
    turn->move = nb_moves_take_best(&node->moves);
    turn->number = node->taken++;
    turn->is_second_choice = node->prefers_candidate && !is_member(node->set, turn->move.guess);
    turn->budget = node->best.total + (node->is_tie_wanted && !turn->is_second_choice);
    return TRUE;
}

/* Turns can end in any order, so this must not depend on which came first. */
static gboolean is_better(const Node *node, const Turn *turn, guint total)
{
    if (total != node->best.total) {
        return total < node->best.total;
    }
    if (turn->is_second_choice != node->is_tie_wanted) {
        return node->is_tie_wanted;
    }
    return turn->number < node->best_number;
}

static void end_turn(Node *node, const Turn *turn, guint total, gboolean is_stopped)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&node->lock);

    node->is_unfinished |= is_stopped;
    if (total < turn->budget && is_better(node, turn, total)) {
        node->best = (NbChoice){turn->move.guess, total};
        node->best_number = turn->number;
        node->is_tie_wanted = turn->is_second_choice;
    }
}

static gboolean try_next_move(NbSearchContext *context, Node *node, NbSplitRoom room)
{
    Turn turn;

    if (!nb_search_limit_allows(&context->limit, node->set.size) || !take_turn(node, &turn)) {
        return FALSE;
    }
    if (node->set.size + turn.move.floor < turn.budget) {
        const guint total = nb_trial_run(context, node->set, &turn.move, room, turn.budget);

        end_turn(node, &turn, total, context->limit.stopped);
    }
    return TRUE;
}

static void help_cb(NbSearchContext *context, gpointer data)
{
    Node *node = data;
    g_auto(NbSplitRoom) room = nb_split_room_new(node->set.size);

    while (try_next_move(context, node, room)) {
    }
}

/* The first move is never shared: it sets the budget that makes the others cheap. */
static void try_moves(NbSearchContext *context, Node *node, guint64 work_before)
{
    g_auto(NbSplitRoom) room = nb_split_room_new(node->set.size);
    NbOffer offer = {.func = help_cb, .data = node, .size = node->set.size};
    gboolean is_offered = FALSE;

    while (try_next_move(context, node, room)) {
        if (!is_offered && context->crew != NULL &&
            context->limit.work - work_before > WORK_BEFORE_OFFER) {
            nb_crew_offer(context->crew, &offer);
            is_offered = TRUE;
        }
    }
    if (is_offered) {
        nb_crew_withdraw(context, &offer);
    }
}

static void search_node(NbSearchContext *context, Node *node, guint guesses)
{
    const guint64 work_before = context->limit.work;

    if (nb_width_narrows(context->width, node->set.size)) {
        node->moves = nb_moves_list(context, node->set, node->bound.reach, NB_NO_BUDGET);
        node->limit = MIN(guesses, node->moves.count);
    } else {
        node->moves = nb_moves_list(context, node->set, node->bound.reach, node->best.total);
        node->limit = node->moves.count;
    }
    g_mutex_init(&node->lock);
    try_moves(context, node, work_before);
    g_mutex_clear(&node->lock);
    nb_moves_clear(&node->moves);
    context->limit.stopped |= node->is_unfinished;
}

guint nb_search_find_total(NbSearchContext *context, NbSet set, NbBound bound, guint budget)
{
    Node node = {.set = set, .bound = bound, .best.total = budget};

    search_node(context, &node, context->width.guesses);
    return node.best.total;
}

NbChoice nb_search_choose(NbSearchContext *context, NbSet set, guint budget)
{
    NbPart whole = {.set = set};
    Node node = {.set = set, .prefers_candidate = TRUE, .best.total = budget};

    nb_trial_bound_part(context, &whole);
    node.bound = whole.bound;
    nb_crew_start(context);
    search_node(context, &node, context->width.first_guesses);
    nb_crew_end(context);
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
