/* The search for a short proof. */
#pragma once

#include "reasoning/nb-proof.h"

typedef struct {
    const GArray *tallies; /* NbTally, easiest first; proofs point into it */
    NbFactSet false_facts; /* those that no number has: only they are worth supposing */
} NbProver;

/* Takes the easiest step, up to @level, until @goal is reached or none is left. The steps are added
 * to @proof unless that is NULL. */
NbHeadway nb_prover_advance(const NbProver *self, NbHeadway start, NbGoal goal, guint level,
                            GArray *proof);

/* Supposes where it must, to any depth, and cuts the proof down. @goal must be true. */
GArray *nb_prover_prove(const NbProver *self, NbHeadway start, NbGoal goal);

/* The same, after trying every way of a few steps. */
GArray *nb_prover_prove_briefly(const NbProver *self, NbHeadway start, NbGoal goal);
