/* What the book generator, the tests and the benchmarks need of a solver beyond its advice. */
#pragma once

#include "solver/book/nb-book.h"
#include "solver/nb-solver.h"
#include "solver/search/nb-kernel.h"

/* With this many candidates or fewer, nb_solver_play() is optimal under any rules. */
enum { NB_PLAYING_EXACT_SIZE = 60 };

/* Takes @book, which stands in for the built-in one. */
void nb_solver_use_book(NbSolver *self, NbBook *book);

void nb_solver_use_kernel(NbSolver *self, const NbKernel *kernel);

/* For each position. A new solver has a thread for each core, up to 16. */
void nb_solver_use_threads(NbSolver *self, guint count);

/* An empty memo that grows to so many @buckets. */
void nb_solver_use_memo(NbSolver *self, guint buckets);

/* What the last call cost, in the unit of NbLimits.work_limit. */
guint64 nb_solver_get_work(const NbSolver *self);
