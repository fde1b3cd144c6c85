/* Chooses a second guess that cannot be proven. Up to symmetry there are only a few dozen, and the
 * best few lie so close together that only a wide search below each tells them apart. */
#pragma once

#include "solver/nb-solver.h"

/* A GArray of NbCode: one of each kind of guess that can follow the canonical clue @first. */
GArray *nb_contest_list_entrants(NbRules rules, NbClue first);

/* The entrant that stands for @guess. */
NbCode nb_contest_find_entrant(NbRules rules, NbClue first, NbCode guess);

/* In each round the entrants share @work, and the best third go on. */
NbAdvice nb_contest_hold(NbSolver *solver, NbRules rules, NbClue first, guint64 work);
