/* Each level's mean number of guesses over all secrets, and how long a puzzle takes to make. */
#include "modes/levels.h"
#include "modes/nb-puzzle.h"
#include "support/games.h"

#include <time.h>

enum { PUZZLE_COUNT = 200 };

static double measure_slowest_puzzle(NbRules rules)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    clock_t slowest = 0;

    for (guint i = 0; i < PUZZLE_COUNT; i++) {
        const clock_t start = clock();
        g_autoptr(GArray) clues = nb_puzzle_generate(rules, nb_code_draw(rules, rand), rand);
        const clock_t spent = clock() - start;

        slowest = MAX(slowest, spent);
    }
    return 1000.0 * (double)slowest / CLOCKS_PER_SEC;
}

static double measure_mean(NbRules rules, NbLevel level)
{
    return (double)levels_count_total(rules, level) / nb_rules_count_codes(rules);
}

int main(void)
{
    g_print("rules\trookie\tregular\tace\tslowest puzzle, ms of CPU\n");
    for (guint i = 0; i < RULE_SET_COUNT; i++) {
        const NbRules rules = all_rule_sets[i];

        g_print("%u of %u\t%.3f\t%.3f\t%.3f\t%.1f\n", rules.length, nb_rules_count_digits(rules),
                measure_mean(rules, NB_LEVEL_ROOKIE), measure_mean(rules, NB_LEVEL_REGULAR),
                measure_mean(rules, NB_LEVEL_ACE), measure_slowest_puzzle(rules));
    }
    return 0;
}
