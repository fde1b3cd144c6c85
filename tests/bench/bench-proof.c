/* One hard five-digit position, proven on one thread and on all. */
#include "solver/nb-solver-private.h"
#include "solver/positions.h"

#include <sys/resource.h>

#define POSITION "12345=1,2"

enum { TOTAL = 11258 };

static double read_cpu_seconds(void)
{
    struct rusage usage;

    g_assert_no_errno(getrusage(RUSAGE_SELF, &usage));
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / G_USEC_PER_SEC;
}

static void time_threads(guint threads)
{
    const double before = read_cpu_seconds();
    g_autoptr(GTimer) timer = g_timer_new();
    g_autoptr(NbSolver) solver = nb_solver_new((NbRules){.length = 5});
    g_autoptr(GArray) clues = clues_of(POSITION);
    NbAdvice advice;

    nb_solver_use_threads(solver, threads);
    advice = nb_solver_advise(solver, nb_clues_of_array(clues), &(NbLimits){.no_book = TRUE});
    g_assert_true(advice.proven);
    g_assert_cmpuint(advice.total, ==, TOTAL);
    g_print("%6.2f  %6.2f  threads: %u, million steps: %.0f\n", read_cpu_seconds() - before,
            g_timer_elapsed(timer, NULL), threads, (double)nb_solver_get_work(solver) / 1e6);
}

int main(void)
{
    g_print("%s, with no book.\n CPU s  wall s\n", POSITION);
    time_threads(1);
    time_threads(g_get_num_processors());
    return 0;
}
