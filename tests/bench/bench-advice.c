/* How long the window waits for advice, from asking NbCoach to its answer, after each guess of
 * seeded games. Positions with one or two candidates need no search, and are left out. */
#include "bench/percentiles.h"
#include "solver/nb-coach.h"
#include "solver/played.h"
#include "support/games.h"

typedef struct {
    GArray *milliseconds;
    guint proven;
} Tally;

static void advised_cb(NbAdvice *heard, const NbAdvice *advice)
{
    *heard = *advice;
}

static void time_advice(NbRules rules, NbClues clues, Tally *tally)
{
    g_autoptr(GTimer) timer = g_timer_new();
    g_autoptr(NbCoach) coach = nb_coach_new();
    NbAdvice advice = {0};

    g_signal_connect_swapped(coach, "advised", G_CALLBACK(advised_cb), &advice);
    nb_coach_advise(coach, rules, clues);
    while (advice.candidates == 0) {
        g_main_context_iteration(NULL, TRUE);
    }
    if (advice.candidates > 2) {
        percentiles_add(tally->milliseconds, 1000 * g_timer_elapsed(timer, NULL));
        tally->proven += advice.proven != FALSE;
    }
}

static void measure(NbRules rules, Player player, guint games)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    g_autoptr(GArray) times = percentiles_new();
    Tally tally = {.milliseconds = times};

    for (guint game = 0; game < games; game++) {
        g_autoptr(GArray) turns = play_to_the_end(rules, player, rand);

        for (guint count = 1; count < turns->len; count++) {
            time_advice(rules, (NbClues){nb_clues_of_array(turns).items, count}, &tally);
        }
    }
    g_print("%u of %-2u  %-10s  %9u  %9.1f  %7.1f  %8.1f  %5.1f%%\n", rules.length,
            nb_rules_count_digits(rules), player_name(player), times->len,
            percentiles_get(times, 50), percentiles_get(times, 99), percentiles_get(times, 100),
            100.0 * tally.proven / times->len);
}

int main(void)
{
    const guint games[NB_MAX_LENGTH + 1] = {[3] = 300, [4] = 300, [5] = 15};

    g_print("Budgets for 3 and 4 digits: all proven, median 16 ms, 99th percentile 1000 ms.\n");
    g_print("For 5 digits: 2000 ms.\n");
    g_print("rules    player      positions  median ms  99th ms  worst ms  proven\n");
    for (guint i = 0; i < RULE_SET_COUNT; i++) {
        measure(all_rule_sets[i], PLAYER_CONSISTENT, games[all_rule_sets[i].length]);
        measure(all_rule_sets[i], PLAYER_CARELESS, games[all_rule_sets[i].length]);
    }
    return 0;
}
