#include "reasoning/nb-proof.h"

/* One run through a proof. */
typedef struct {
    const GArray *proof;
    guint next;
    guint left_out; /* a line, or a supposition with all that is in it */
    guint depth;
    GArray *steps; /* NULL: nothing is written down */
} Run;

gboolean nb_goal_is_reached(NbGoal goal, const NbHeadway *progress)
{
    if (progress->is_impossible) {
        return TRUE;
    }
    if (goal.needs_all) {
        return nb_fact_set_includes(progress->known, goal.facts);
    }
    return !nb_fact_set_is_empty(nb_fact_set_intersect(progress->known, goal.facts));
}

static NbHeadway add_facts(NbHeadway progress, NbFactSet facts)
{
    progress.known = nb_fact_set_close(nb_fact_set_join(progress.known, facts), progress.rules);
    return progress;
}

NbHeadway nb_headway_add_fact(NbHeadway progress, NbFact fact)
{
    return add_facts(progress, nb_fact_set_of(fact));
}

NbHeadway nb_headway_add_yield(NbHeadway progress, const NbYield *yield)
{
    if (yield->is_impossible) {
        progress.is_impossible = TRUE;
        return progress;
    }
    return add_facts(progress, yield->facts);
}

GArray *nb_proof_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(NbProofLine));
}

static void add_line(GArray *proof, NbProofLine line)
{
    g_array_append_val(proof, line);
}

void nb_proof_add_tally(GArray *proof, const NbTally *tally)
{
    add_line(proof, (NbProofLine){NB_LINE_TALLY, .tally = tally});
}

void nb_proof_add_supposition(GArray *proof, NbFact supposed, const GArray *refutation)
{
    add_line(proof, (NbProofLine){NB_LINE_SUPPOSE, .supposed = supposed});
    g_array_append_vals(proof, refutation->data, refutation->len);
    add_line(proof, (NbProofLine){.kind = NB_LINE_THEREFORE});
}

static const NbProofLine *get_line(const GArray *proof, guint index)
{
    return &g_array_index(proof, NbProofLine, index);
}

/* 1 for a tally; for a supposition, up to and including its "therefore". */
static guint count_lines(const GArray *proof, guint first)
{
    guint end = first;
    int depth = 0;

    do {
        depth += get_line(proof, end)->kind == NB_LINE_SUPPOSE;
        depth -= get_line(proof, end)->kind == NB_LINE_THEREFORE;
        end++;
    } while (depth > 0);
    return end - first;
}

static void write_step(const Run *run, NbStep step)
{
    step.depth = run->depth;
    g_array_append_val(run->steps, step);
}

static void write_supposition_end(const Run *run, NbTechnique technique, NbFactSet known,
                                  NbFact fact)
{
    const NbFactSet facts = nb_fact_set_of(fact);

    if (run->steps != NULL) {
        write_step(run, (NbStep){technique, NB_LEVEL_SUPPOSITION + run->depth, .before = known,
                                 .facts = facts, .counted = facts.yes | facts.no});
    }
}

static NbHeadway run_tally(const Run *run, const NbTally *tally, NbHeadway progress)
{
    NbYield yield;

    if (!nb_tally_apply(tally, progress.known, progress.rules, &yield)) {
        return progress;
    }
    if (run->steps != NULL) {
        write_step(run, nb_tally_make_step(tally, progress.known, &yield));
    }
    return nb_headway_add_yield(progress, &yield);
}

static NbHeadway run_lines(Run *run, NbHeadway progress);

static NbHeadway run_supposition(Run *run, NbFact supposed, NbHeadway progress)
{
    gboolean is_refuted = FALSE;

    write_supposition_end(run, NB_TECHNIQUE_SUPPOSE, progress.known, supposed);
    run->depth++;
    is_refuted = run_lines(run, nb_headway_add_fact(progress, supposed)).is_impossible;
    run->depth--;
    run->next++;
    if (!is_refuted) {
        return progress;
    }
    write_supposition_end(run, NB_TECHNIQUE_THEREFORE, progress.known, nb_fact_negate(supposed));
    return nb_headway_add_fact(progress, nb_fact_negate(supposed));
}

static NbHeadway run_line(Run *run, NbHeadway progress)
{
    const NbProofLine *line = get_line(run->proof, run->next);

    if (run->next == run->left_out || progress.is_impossible) {
        run->next += count_lines(run->proof, run->next);
        return progress;
    }
    run->next++;
    if (line->kind == NB_LINE_SUPPOSE) {
        return run_supposition(run, line->supposed, progress);
    }
    return run_tally(run, line->tally, progress);
}

/* Up to the end of the proof, or of the supposition that it is in. */
static NbHeadway run_lines(Run *run, NbHeadway progress)
{
    while (run->next < run->proof->len &&
           get_line(run->proof, run->next)->kind != NB_LINE_THEREFORE) {
        progress = run_line(run, progress);
    }
    return progress;
}

static gboolean can_spare(const GArray *proof, guint index, NbHeadway start, NbGoal goal)
{
    Run run = {.proof = proof, .left_out = index};
    const NbHeadway end = run_lines(&run, start);

    return nb_goal_is_reached(goal, &end);
}

/* One pass is enough: a line that is needed stays needed among fewer. */
void nb_proof_cut(GArray *proof, NbHeadway start, NbGoal goal)
{
    for (guint i = proof->len; i > 0; i--) {
        if (get_line(proof, i - 1)->kind != NB_LINE_THEREFORE &&
            can_spare(proof, i - 1, start, goal)) {
            g_array_remove_range(proof, i - 1, count_lines(proof, i - 1));
        }
    }
}

GArray *nb_proof_list_steps(const GArray *proof, NbHeadway start)
{
    Run run = {proof, .left_out = G_MAXUINT, .steps = g_array_new(FALSE, FALSE, sizeof(NbStep))};

    run_lines(&run, start);
    return run.steps;
}
