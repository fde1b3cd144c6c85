/* How often the third guess of five digits is proven in time, after two random candidates. The time
 * is that of one core, so the result holds on a busy machine too, and more cores only improve it.
 */
#include "solver/nb-solver-private.h"
#include "solver/played.h"

#include <time.h>

enum { POSITIONS = 200 };

/* Ends a search that has surely missed the deadline. */
static const NbLimits limits = {.work_limit = 400000000};
static const double deadline_seconds = 1.8;

static gboolean is_proven_in_time(NbRules rules, NbClues clues)
{
    const clock_t start = clock();
    g_autoptr(NbSolver) solver = nb_solver_new(rules);

    return nb_solver_advise(solver, clues, &limits).proven &&
           (double)(clock() - start) / CLOCKS_PER_SEC <= deadline_seconds;
}

static guint count_proven(NbRules rules)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    guint proven = 0;

    for (guint count = 0; count < POSITIONS;) {
        g_autoptr(GArray) turns = play_to_the_end(rules, PLAYER_CONSISTENT, rand);

        if (turns->len > 2) {
            proven += (guint)is_proven_in_time(rules, (NbClues){nb_clues_of_array(turns).items, 2});
            count++;
        }
    }
    return proven;
}

int main(void)
{
    g_print("Of %d, proven within %.1f s of one core. Budget for 5 of 9: 90%%.\n", POSITIONS,
            deadline_seconds);
    g_print("5 of 9: %u\n", count_proven((NbRules){.length = 5}));
    g_print("5 of 10: %u\n", count_proven((NbRules){.length = 5, .allow_zero = TRUE}));
    return 0;
}
