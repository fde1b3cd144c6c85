#include "reasoning/nb-prover.h"

enum {
    MOST_STEPS_TRIED = 3,
    /* Shortening takes time with the cube of a proof's length. */
    MOST_LINES_SHORTENED = 32,
    /* The least that one more supposition takes: suppose, impossible, therefore. */
    SUPPOSITION_LINES = 3,
    /* A digit put in, out or in its place leads further than a "not here". */
    MAJOR_WEIGHT = 8,
    MOST_WEIGHT = 1000, /* more than any set of facts weighs */
    NOT_REFUTED = 1000, /* more lines than a refutation without suppositions can have */
};

static const NbTally *get_tally(const NbProver *self, guint index)
{
    return &g_array_index(self->tallies, NbTally, index);
}

/* The tallies of levels up to @level come first. */
static gboolean is_within(const NbProver *self, guint index, guint level)
{
    return index < self->tallies->len &&
           (level >= NB_LEVEL_TWO_HINTS ||
            get_tally(self, index)->technique < NB_TECHNIQUE_THE_REST);
}

static guint weigh(const NbHeadway *progress)
{
    if (progress->is_impossible) {
        return MOST_WEIGHT;
    }
    return nb_fact_set_count(progress->known) +
           MAJOR_WEIGHT * nb_fact_set_count(nb_fact_set_select_major(progress->known));
}

typedef struct {
    const NbTally *tally;
    NbHeadway after;
    guint weight;
} Choice;

static void consider_tally(const NbTally *tally, const NbHeadway *progress, Choice *best)
{
    NbYield yield;

    if (nb_tally_apply(tally, progress->known, progress->rules, &yield)) {
        const NbHeadway after = nb_headway_add_yield(*progress, &yield);

        if (weigh(&after) > best->weight) {
            *best = (Choice){tally, after, weigh(&after)};
        }
    }
}

/* Of the steps of the lowest level that has any, the one that settles most. */
static Choice choose_tally(const NbProver *self, const NbHeadway *progress, guint level)
{
    Choice best = {0};

    for (guint i = 0; is_within(self, i, level) && !best.after.is_impossible; i++) {
        consider_tally(get_tally(self, i), progress, &best);
        if (best.tally != NULL && is_within(self, i, NB_LEVEL_ONE_HINT)) {
            level = NB_LEVEL_ONE_HINT;
        }
    }
    return best;
}

NbHeadway nb_prover_advance(const NbProver *self, NbHeadway start, NbGoal goal, guint level,
                            GArray *proof)
{
    NbHeadway progress = start;

    while (!nb_goal_is_reached(goal, &progress)) {
        const Choice choice = choose_tally(self, &progress, level);

        if (choice.tally == NULL) {
            break;
        }
        if (proof != NULL) {
            nb_proof_add_tally(proof, choice.tally);
        }
        progress = choice.after;
    }
    return progress;
}

/* A fact to suppose. Until one is refuted, the best is the one that leads furthest. */
typedef struct {
    NbFact fact;
    GArray *refutation;
    guint cost;
    guint weight;
} Supposition;

/* Either way should lead far, since the supposition is refuted and its opposite then holds. */
static guint weigh_both_ways(const NbHeadway *start, const NbHeadway *one, const NbHeadway *other)
{
    return (weigh(one) - weigh(start)) * (weigh(other) - weigh(start));
}

static Supposition try_supposing(const NbProver *self, NbHeadway progress, NbGoal goal, NbFact fact)
{
    const NbHeadway supposed = nb_headway_add_fact(progress, fact);
    g_autoptr(GArray) proof = nb_proof_new();
    const NbHeadway end =
        nb_prover_advance(self, supposed, NB_GOAL_IMPOSSIBLE, NB_LEVEL_TWO_HINTS, proof);
    const NbHeadway after = nb_prover_advance(
        self, nb_headway_add_fact(progress, nb_fact_negate(fact)), goal, NB_LEVEL_TWO_HINTS, NULL);
    const guint still_to_do = SUPPOSITION_LINES * !nb_goal_is_reached(goal, &after);

    if (!end.is_impossible) {
        return (Supposition){fact, NULL, NOT_REFUTED + still_to_do,
                             weigh_both_ways(&progress, &end, &after)};
    }
    nb_proof_cut(proof, supposed, NB_GOAL_IMPOSSIBLE);
    return (Supposition){fact, g_array_ref(proof), proof->len + still_to_do, weigh(&after)};
}

static void keep_better(Supposition *best, Supposition other)
{
    if (other.cost < best->cost || (other.cost == best->cost && other.weight > best->weight)) {
        g_clear_pointer(&best->refutation, g_array_unref);
        *best = other;
    } else {
        g_clear_pointer(&other.refutation, g_array_unref);
    }
}

/* Within a false supposition no number is left, so every fact is false. */
static GArray *refute_by_supposing(const NbProver *self, NbHeadway supposed)
{
    const NbCells all = nb_cells_of_rules(supposed.rules);
    const NbProver inner = {self->tallies, {all, all}};

    return nb_prover_prove(&inner, supposed, NB_GOAL_IMPOSSIBLE);
}

static NbHeadway suppose(const NbProver *self, NbHeadway progress, NbGoal goal, GArray *proof)
{
    NbFactSet open =
        nb_fact_set_select(self->false_facts, ~(progress.known.yes | progress.known.no));
    Supposition best = {.cost = G_MAXUINT};
    NbFact fact;

    while (nb_fact_set_take(&open, &fact)) {
        keep_better(&best, try_supposing(self, progress, goal, fact));
    }
    if (best.refutation == NULL) {
        best.refutation = refute_by_supposing(self, nb_headway_add_fact(progress, best.fact));
    }
    nb_proof_add_supposition(proof, best.fact, best.refutation);
    g_array_unref(best.refutation);
    return nb_headway_add_fact(progress, nb_fact_negate(best.fact));
}

static GArray *find_proof(const NbProver *self, NbHeadway start, NbGoal goal)
{
    GArray *proof = nb_proof_new();
    NbHeadway progress = nb_prover_advance(self, start, goal, NB_LEVEL_TWO_HINTS, proof);

    while (!nb_goal_is_reached(goal, &progress)) {
        progress = suppose(self, progress, goal, proof);
        progress = nb_prover_advance(self, progress, goal, NB_LEVEL_TWO_HINTS, proof);
    }
    nb_proof_cut(proof, start, goal);
    return proof;
}

/* A proof that is being made shorter. */
typedef struct {
    NbHeadway start;
    NbGoal goal;
    GArray *proof;
} Draft;

static gboolean try_inserting(Draft *draft, guint index, const NbTally *tally)
{
    const NbProofLine line = {NB_LINE_TALLY, .tally = tally};
    g_autoptr(GArray) other = g_array_insert_vals(g_array_copy(draft->proof), index, &line, 1);

    nb_proof_cut(other, draft->start, draft->goal);
    if (other->len >= draft->proof->len) {
        return FALSE;
    }
    g_array_unref(draft->proof);
    draft->proof = g_steal_pointer(&other);
    return TRUE;
}

/* Looks for a step of level 1 that, taken before @step, does the work of two or more. */
static gboolean shorten_at(const NbProver *self, Draft *draft, guint index, const NbStep *step)
{
    NbYield yield;

    for (guint i = 0; is_within(self, i, NB_LEVEL_ONE_HINT); i++) {
        if (nb_tally_apply(get_tally(self, i), step->before, draft->start.rules, &yield) &&
            try_inserting(draft, index, get_tally(self, i))) {
            return TRUE;
        }
    }
    return FALSE;
}

static gboolean shorten_once(const NbProver *self, Draft *draft)
{
    g_autoptr(GArray) steps = nb_proof_list_steps(draft->proof, draft->start);

    for (guint i = 0; i < steps->len && steps->len <= MOST_LINES_SHORTENED; i++) {
        const NbStep *step = &g_array_index(steps, NbStep, i);

        if (step->technique != NB_TECHNIQUE_THEREFORE && shorten_at(self, draft, i, step)) {
            return TRUE;
        }
    }
    return FALSE;
}

GArray *nb_prover_prove(const NbProver *self, NbHeadway start, NbGoal goal)
{
    Draft draft = {start, goal, find_proof(self, start, goal)};
    gboolean is_shorter = TRUE;

    while (is_shorter) {
        is_shorter = shorten_once(self, &draft);
    }
    return draft.proof;
}

typedef struct {
    const NbProver *prover;
    NbGoal goal;
    guint level;
    GArray *proof;
} Trial;

static gboolean try_every_way(const Trial *trial, NbHeadway progress, guint steps);

static gboolean try_tally(const Trial *trial, const NbTally *tally, NbHeadway progress, guint steps)
{
    NbYield yield;

    if (!nb_tally_apply(tally, progress.known, progress.rules, &yield)) {
        return FALSE;
    }
    nb_proof_add_tally(trial->proof, tally);
    if (try_every_way(trial, nb_headway_add_yield(progress, &yield), steps - 1)) {
        return TRUE;
    }
    g_array_set_size(trial->proof, trial->proof->len - 1);
    return FALSE;
}

static gboolean try_every_way(const Trial *trial, NbHeadway progress, guint steps)
{
    gboolean is_reached = nb_goal_is_reached(trial->goal, &progress);

    for (guint i = 0; steps > 0 && !is_reached && is_within(trial->prover, i, trial->level); i++) {
        is_reached = try_tally(trial, get_tally(trial->prover, i), progress, steps);
    }
    return is_reached;
}

GArray *nb_prover_prove_briefly(const NbProver *self, NbHeadway start, NbGoal goal)
{
    g_autoptr(GArray) proof = nb_proof_new();
    const Trial easier = {self, goal, NB_LEVEL_ONE_HINT, proof};
    const Trial harder = {self, goal, NB_LEVEL_TWO_HINTS, proof};

    for (guint steps = 1; steps <= MOST_STEPS_TRIED; steps++) {
        if (try_every_way(&easier, start, steps) || try_every_way(&harder, start, steps)) {
            return g_steal_pointer(&proof);
        }
    }
    return nb_prover_prove(self, start, goal);
}
