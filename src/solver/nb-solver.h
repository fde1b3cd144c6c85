/* The best guess for any position, from the opening book or by search. A solver serves one thread
 * at a time, starts more of its own for a hard position, and shares nothing with other solvers. */
#pragma once

#include "core/nb-clue.h"
#include "solver/nb-advice.h"

typedef struct NbSolver NbSolver;

/* It remembers what it has worked out, in bounded memory that goes back to the system with it. */
NbSolver *nb_solver_new(NbRules rules);
void nb_solver_free(NbSolver *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(NbSolver, nb_solver_free)

/* The least total and a guess that reaches it, a candidate if there is one that does. When time
 * runs out or the call is cancelled, the best found so far. With no candidate, all is zero. */
NbAdvice nb_solver_advise(NbSolver *self, NbClues clues, const NbLimits *limits);

/* The least total when @guess comes next. */
NbAdvice nb_solver_rate(NbSolver *self, NbClues clues, NbCode guess, const NbLimits *limits);

/* The coach's own line: quick without a deadline, so the same on every machine.
 * NB_CODE_UNKNOWN when no secret fits. Once cancelled, it is merely a fair guess. */
NbCode nb_solver_play(NbSolver *self, NbClues clues, GCancellable *cancellable);

/* The guesses that the coach needs on average. Instant. */
double nb_solver_par(NbRules rules);
