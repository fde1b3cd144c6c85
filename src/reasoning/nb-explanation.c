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

static GArray *explain(const Study *study, NbGoal goal)
{
    const NbProver prover = {study->tallies, nb_fact_set_negate(study->certain)};
    g_autoptr(GArray) proof = NULL;

    if (study->is_impossible) {
        proof = nb_prover_prove_briefly(&prover, study->start, NB_GOAL_IMPOSSIBLE);
    } else if (goal.needs_all || nb_fact_set_is_empty(goal.facts)) {
        proof = nb_prover_prove(&prover, study->start, (NbGoal){goal.facts, TRUE});
    } else {
        proof = nb_prover_prove_briefly(&prover, study->start, goal);
    }
    return nb_proof_list_steps(proof, study->start);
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
