/* How long the window's review takes, from asking NbCoach to its last inning. */
#include "bench/percentiles.h"
#include "solver/nb-coach.h"
#include "solver/played.h"
#include "support/games.h"

typedef struct {
    guint innings;
    guint proven;
} Tally;

static void rated_cb(Tally *tally, const NbInningRating *inning)
{
    tally->innings++;
    tally->proven += inning->proven != FALSE;
}

static double time_review(NbRules rules, const GArray *turns, Tally *tally)
{
    g_autoptr(GTimer) timer = g_timer_new();
    g_autoptr(NbCoach) coach = nb_coach_new();
    g_autoptr(NbReview) review = nb_review_new(rules, (NbClues){0}, nb_clues_of_array(turns));
    const guint goal = tally->innings + turns->len;

    g_signal_connect_swapped(coach, "rated", G_CALLBACK(rated_cb), tally);
    nb_coach_review(coach, review);
    while (tally->innings < goal) {
        g_main_context_iteration(NULL, TRUE);
    }
    return g_timer_elapsed(timer, NULL);
}

static void measure(NbRules rules, Player player, guint games)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    g_autoptr(GArray) seconds = percentiles_new();
    Tally tally = {0};

    for (guint game = 0; game < games; game++) {
        g_autoptr(GArray) turns = play_to_the_end(rules, player, rand);

        percentiles_add(seconds, time_review(rules, turns, &tally));
    }
    g_print("%u of %-2u  %-10s  %5u  %8.3f  %7.3f  %u of %u\n", rules.length,
            nb_rules_count_digits(rules), player_name(player), games, percentiles_get(seconds, 50),
            percentiles_get(seconds, 100), tally.proven, tally.innings);
}

static void measure_long_game(NbRules rules, guint guesses)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    g_autoptr(GArray) turns = play_for_long(rules, guesses, rand);

    g_print("%u of %-2u  %5u guesses  %.3f s\n", rules.length, nb_rules_count_digits(rules),
            guesses, time_review(rules, turns, &(Tally){0}));
}

int main(void)
{
    const guint games[NB_MAX_LENGTH + 1] = {[3] = 50, [4] = 50, [5] = 5};

    g_print("Budgets: 2 s for 4 digits, 10 s for 5.\n");
    g_print("rules    player      games  median s  worst s  innings proven\n");
    for (guint i = 0; i < RULE_SET_COUNT; i++) {
        measure(all_rule_sets[i], PLAYER_CONSISTENT, games[all_rule_sets[i].length]);
        measure(all_rule_sets[i], PLAYER_CARELESS, games[all_rule_sets[i].length]);
    }
    for (guint guesses = 100; guesses <= 10 * NB_MAX_REVIEWED_GUESSES; guesses *= 10) {
        measure_long_game((NbRules){4, TRUE}, guesses);
    }
    return 0;
}
