#include "reasoning/nb-explanation.h"

#include "core/nb-candidates.h"
#include "reasoning/nb-prover.h"

/* Hints are tried in pairs, so past this many only those that tell something new are used. */
enum { HINTS_ALWAYS_USED = 16 };

/* The evidence, made ready for proofs. */
typedef struct {
    GArray *tallies;
    NbFactSet certain; /* every fact and its opposite, where no number fits */
    gboolean is_impossible;
    NbHeadway start;
} Study;

static void study_clear(Study *study)
{
    g_array_unref(study->tallies);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Study, study_clear)

static NbFactSet find_shared(NbRules rules, const GArray *candidates)
{
    NbFactSet shared = {nb_cells_of_rules(rules), nb_cells_of_rules(rules)};

    for (guint i = 0; i < candidates->len; i++) {
        const NbCells cells = nb_cells_of_code(g_array_index(candidates, NbCode, i));

        shared.yes &= cells;
        shared.no &= ~cells;
    }
    return shared;
}

NbFactSet nb_evidence_find_certain(const NbEvidence *evidence)
{
    g_autoptr(GArray) candidates = nb_candidates_list(evidence->rules, evidence->clues);

    if (candidates->len == 0) {
        return NB_NO_FACTS;
    }
    return find_shared(evidence->rules, candidates);
}

static Study study_evidence(const NbEvidence *evidence, NbFactSet known)
{
    const NbClues first = {evidence->clues.items, MIN(evidence->clues.count, HINTS_ALWAYS_USED)};
    g_autoptr(GArray) candidates = nb_candidates_list(evidence->rules, first);
    g_autoptr(GArray) hints = g_array_new(FALSE, FALSE, sizeof(guint));
    Study study = {.start.rules = evidence->rules};

    for (guint i = 0; i < evidence->clues.count; i++) {
        if (i < first.count || nb_candidates_narrow(candidates, evidence->clues.items[i])) {
            g_array_append_val(hints, i);
        }
    }
    study.tallies = nb_tallies_list(evidence, hints);
    study.certain = find_shared(evidence->rules, candidates);
    study.is_impossible = candidates->len == 0;
    if (!study.is_impossible) {
        study.start.known =
            nb_fact_set_close(nb_fact_set_intersect(known, study.certain), evidence->rules);
    }
    return study;
}

static NbFactSet take_every_step(const Study *study, NbFactSet known)
{
    NbFactSet found = NB_NO_FACTS;
    NbYield yield;

    for (guint i = 0; i < study->tallies->len; i++) {
        if (nb_tally_apply(&g_array_index(study->tallies, NbTally, i), known, study->start.rules,
                           &yield)) {
            found = nb_fact_set_join(found, yield.facts);
        }
    }
    return found;
}

/* From the clues alone, by way of @allowed only, until a step settles one of @end. */
static NbFactSet reach(const Study *study, NbFactSet allowed, NbFactSet end)
{
    const NbFactSet settling = nb_fact_set_list_stronger(end, study->start.rules);
    NbFactSet known = NB_NO_FACTS;
    NbFactSet found;

    do {
        found = nb_fact_set_intersect(take_every_step(study, known), allowed);
        known = nb_fact_set_join(known, nb_fact_set_subtract(found, settling));
        known = nb_fact_set_close(known, study->start.rules);
    } while (!nb_fact_set_is_empty(found) &&
             nb_fact_set_is_empty(nb_fact_set_intersect(found, settling)));
    return known;
}

NbFactSet nb_evidence_find_up_to(const NbEvidence *evidence, NbFactSet conclusion)
{
    g_auto(Study) study = study_evidence(evidence, NB_NO_FACTS);

    return reach(&study, study.certain, conclusion);
}

/* Those of @leaps that @steps rest on, although the clues give one of their conclusions sooner. */
static NbFactSet find_circular(const Study *study, NbFactSet leaps, const GArray *steps)
{
    NbFactSet used = NB_NO_FACTS;

    for (guint i = 0; i < steps->len; i++) {
        used = nb_fact_set_join(used, g_array_index(steps, NbStep, i).grounds);
    }
    used = nb_fact_set_intersect(used, leaps);
    if (nb_fact_set_is_empty(used)) {
        return used;
    }
    return nb_fact_set_subtract(used, reach(study, study->certain, nb_steps_gather_facts(steps)));
}

/* The notes that skipped steps. Only they can have skipped the one that is yet to be told. */
static NbFactSet find_leaps(const Study *study, NbFactSet known)
{
    return nb_fact_set_subtract(
        nb_fact_set_intersect(known, reach(study, study->certain, NB_NO_FACTS)),
        reach(study, known, NB_NO_FACTS));
}

static GArray *prove(const Study *study, NbHeadway start, NbGoal goal)
{
    const NbProver prover = {study->tallies, nb_fact_set_negate(study->certain)};
    g_autoptr(GArray) proof = NULL;

    if (study->is_impossible) {
        proof = nb_prover_prove_briefly(&prover, start, NB_GOAL_IMPOSSIBLE);
    } else if (goal.needs_all || nb_fact_set_is_empty(goal.facts)) {
        proof = nb_prover_prove(&prover, start, (NbGoal){goal.facts, TRUE});
    } else {
        proof = nb_prover_prove_briefly(&prover, start, goal);
    }
    return nb_proof_list_steps(proof, start);
}

static GArray *explain_from(const Study *study, NbHeadway start, NbFactSet leaps, NbGoal goal)
{
    g_autoptr(GArray) steps = prove(study, start, goal);
    const NbFactSet circular = find_circular(study, leaps, steps);

    if (nb_fact_set_is_empty(circular)) {
        return g_steal_pointer(&steps);
    }
    start.known =
        nb_fact_set_subtract(start.known, nb_fact_set_list_stronger(circular, start.rules));
    return explain_from(study, start, nb_fact_set_intersect(leaps, start.known), goal);
}

static GArray *explain(const Study *study, NbGoal goal)
{
    if (nb_fact_set_is_empty(study->start.known)) {
        return prove(study, study->start, goal);
    }
    return explain_from(study, study->start, find_leaps(study, study->start.known), goal);
}

static NbFactSet find_lacking(const Study *study)
{
    return nb_fact_set_subtract(study->certain, study->start.known);
}

GArray *nb_explain_all(const NbEvidence *evidence, NbFactSet known)
{
    g_auto(Study) study = study_evidence(evidence, known);

    return explain(&study, (NbGoal){study.certain, TRUE});
}

GArray *nb_explain_any(const NbEvidence *evidence, NbFactSet known, NbFactSet wanted)
{
    g_auto(Study) study = study_evidence(evidence, known);

    return explain(&study, (NbGoal){nb_fact_set_intersect(find_lacking(&study), wanted), FALSE});
}

GArray *nb_explain_fact(const NbEvidence *evidence, NbFactSet known, NbFact fact)
{
    return nb_explain_any(evidence, known, nb_fact_set_of(fact));
}

GArray *nb_explain_next(const NbEvidence *evidence, NbFactSet known)
{
    g_auto(Study) study = study_evidence(evidence, known);
    const NbFactSet major = nb_fact_set_select_major(find_lacking(&study));

    if (nb_fact_set_is_empty(major)) {
        return explain(&study, (NbGoal){find_lacking(&study), FALSE});
    }
    return explain(&study, (NbGoal){major, FALSE});
}

GArray *nb_explain_list_steps(const NbEvidence *evidence, NbFactSet known)
{
    g_auto(Study) study = study_evidence(evidence, known);
    GArray *steps = g_array_new(FALSE, FALSE, sizeof(NbStep));

    for (guint i = 0; i < study.tallies->len; i++) {
        const NbTally *tally = &g_array_index(study.tallies, NbTally, i);
        NbYield yield;

        if (nb_tally_apply(tally, study.start.known, evidence->rules, &yield)) {
            const NbStep step = nb_tally_make_step(tally, study.start.known, &yield);

            g_array_append_val(steps, step);
        }
    }
    return steps;
}
