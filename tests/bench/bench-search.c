/* CPU time of one thread: whole games with no book, with each kernel, and the coach's whole play.
 */
#include "solver/nb-solver-private.h"
#include "solver/nb-strategy.h"
#include "support/games.h"

#include <time.h>

enum { RUNS = 5 };

static double seconds_since(clock_t start)
{
    return (double)(clock() - start) / CLOCKS_PER_SEC;
}

static double time_whole_game(NbRules rules, const NbKernel *kernel)
{
    const double par = nb_solver_par(rules);
    const clock_t start = clock();
    g_autoptr(NbSolver) solver = nb_solver_new(rules);
    NbAdvice advice;

    nb_solver_use_kernel(solver, kernel);
    nb_solver_use_threads(solver, 1);
    advice = nb_solver_advise(solver, (NbClues){0}, &(NbLimits){.no_book = TRUE});
    g_assert_true(advice.proven);
    g_assert_cmpfloat((double)advice.total / advice.candidates, ==, par);
    return seconds_since(start);
}

static void compare_kernels(NbRules rules)
{
    double fastest = G_MAXDOUBLE;
    double portable = G_MAXDOUBLE;

    for (guint run = 0; run < RUNS; run++) {
        const double one = time_whole_game(rules, nb_kernel_fastest());
        const double other = time_whole_game(rules, nb_kernel_portable());

        fastest = MIN(fastest, one);
        portable = MIN(portable, other);
    }
    g_print("%u of %-2u  %10.4f  %10.4f  %4.1f\n", rules.length, nb_rules_count_digits(rules),
            fastest, portable, portable / fastest);
}

static void time_strategy(NbRules rules)
{
    const clock_t start = clock();
    g_autoptr(NbSolver) solver = nb_solver_new(rules);
    guint total = 0;

    nb_solver_use_threads(solver, 1);
    total = nb_strategy_play_all(solver, rules, (NbClues){0}, NULL, NULL);
    g_print("%u of %-2u  %6u  %7.3f\n", rules.length, nb_rules_count_digits(rules), total,
            seconds_since(start));
}

int main(void)
{
    g_print("The whole game, best of %d. Budgets: 0.5 s for 4 of 9, 4 s for 4 of 10.\n", RUNS);
    g_print("rules    %8s s  portable s  gain\n", nb_kernel_fastest()->name);
    for (guint i = 0; i < RULE_SET_COUNT; i++) {
        if (all_rule_sets[i].length < NB_MAX_LENGTH) {
            compare_kernels(all_rule_sets[i]);
        }
    }
    g_print("\nThe coach's play against every secret. Budget: 30 s.\nrules     total  seconds\n");
    for (guint i = 0; i < RULE_SET_COUNT; i++) {
        time_strategy(all_rule_sets[i]);
    }
    return 0;
}
