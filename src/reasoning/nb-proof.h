/* A proof is a GArray of NbProofLine. It says what to do, and not what comes of it, so it can be
 * run again with a line left out to see whether that line is needed. */
#pragma once

#include "reasoning/nb-tally.h"

typedef enum { NB_LINE_TALLY, NB_LINE_SUPPOSE, NB_LINE_THEREFORE } NbLineKind;

typedef struct {
    NbLineKind kind;
    const NbTally *tally;
    NbFact supposed;
} NbProofLine;

/* How far reasoning has come. */
typedef struct {
    NbRules rules;
    NbFactSet known; /* with bookkeeping */
    gboolean is_impossible;
} NbHeadway;

/* Finding that the facts are impossible reaches any goal, and is all that reaches the empty one. */
typedef struct {
    NbFactSet facts;
    gboolean needs_all; /* otherwise any one will do */
} NbGoal;

#define NB_GOAL_IMPOSSIBLE ((NbGoal){0})

gboolean nb_goal_is_reached(NbGoal goal, const NbHeadway *progress);

NbHeadway nb_headway_add_fact(NbHeadway progress, NbFact fact);
NbHeadway nb_headway_add_yield(NbHeadway progress, const NbYield *yield);

GArray *nb_proof_new(void);
void nb_proof_add_tally(GArray *proof, const NbTally *tally);

/* @refutation shows that @supposed is impossible. */
void nb_proof_add_supposition(GArray *proof, NbFact supposed, const GArray *refutation);

/* Drops every line that @goal can be reached without. */
void nb_proof_cut(GArray *proof, NbHeadway start, NbGoal goal);

/* A GArray of NbStep. */
GArray *nb_proof_list_steps(const GArray *proof, NbHeadway start);
