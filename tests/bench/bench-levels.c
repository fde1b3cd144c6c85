/* How many guesses each club needs in its league. */
#include "modes/duel/nb-opponent.h"
#include "modes/levels.h"

/* Each secret of three digits six times, each of four once, and every fifth of five. */
enum { GAMES = 3024 };

int main(void)
{
    g_print("club\tdigits\tmean\terror\twithin nine\n");
    for (NbLevel level = 0; level <= NB_LEVEL_ACE; level++) {
        const NbRules rules = levels_get_rules(level);
        const Strength strength = levels_measure(rules, level, GAMES);

        g_print("%s\t%u\t%.2f\t%.2f\t%.0f%%\n", nb_opponent_at(level)->name, rules.length,
                strength.mean, strength.error, 100 * strength.in_nine);
    }
    return 0;
}
