/* Each level's mean number of guesses over all secrets. */
#include "modes/levels.h"
#include "support/games.h"

static double measure_mean(NbRules rules, NbLevel level)
{
    return (double)levels_count_total(rules, level) / nb_rules_count_codes(rules);
}

int main(void)
{
    g_print("rules\trookie\tregular\tace\n");
    for (guint i = 0; i < RULE_SET_COUNT; i++) {
        const NbRules rules = all_rule_sets[i];

        g_print("%u of %u\t%.3f\t%.3f\t%.3f\n", rules.length, nb_rules_count_digits(rules),
                measure_mean(rules, NB_LEVEL_ROOKIE), measure_mean(rules, NB_LEVEL_REGULAR),
                measure_mean(rules, NB_LEVEL_ACE));
    }
    return 0;
}
