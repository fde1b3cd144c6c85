/* The processor time of the coach's next deduction and of making a puzzle; how long solutions are.
 */
#include "bench/percentiles.h"
#include "reasoning/nb-explanation.h"
#include "reasoning/nb-graded-puzzle.h"
#include "solver/played.h"
#include "support/games.h"

#include <time.h>

enum { GAMES = 40, PUZZLES = 101 };

static double read_milliseconds(void)
{
    return (double)clock() * 1000 / CLOCKS_PER_SEC;
}

/* Asks again and again, as a player would, until nothing certain is left. */
static void time_deductions(const NbEvidence *evidence, GArray *times, GArray *lengths)
{
    const NbFactSet certain = nb_evidence_find_certain(evidence);
    NbFactSet known = NB_NO_FACTS;

    while (!nb_fact_set_includes(known, certain)) {
        const double start = read_milliseconds();
        g_autoptr(GArray) steps = nb_explain_next(evidence, known);

        percentiles_add(times, read_milliseconds() - start);
        percentiles_add(lengths, steps->len);
        known = nb_step_get_after(&g_array_index(steps, NbStep, steps->len - 1), evidence->rules);
    }
}

static void measure_deductions(NbRules rules, Player player)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    g_autoptr(GArray) times = percentiles_new();
    g_autoptr(GArray) lengths = percentiles_new();

    for (guint game = 0; game < GAMES; game++) {
        g_autoptr(GArray) turns = play_to_the_end(rules, player, rand);
        NbEvidence evidence = {rules, nb_clues_of_array(turns), 0};

        while (--evidence.clues.count > 0) {
            time_deductions(&evidence, times, lengths);
        }
    }
    g_print("%u of %-2u  %-10s  %5u  %6.2f %6.2f %6.2f  %6.0f %4.0f %5.0f\n", rules.length,
            nb_rules_count_digits(rules), player_name(player), times->len,
            percentiles_get(times, 50), percentiles_get(times, 99), percentiles_get(times, 100),
            percentiles_get(lengths, 50), percentiles_get(lengths, 99),
            percentiles_get(lengths, 100));
}

static void time_puzzle(NbRules rules, NbPuzzleLevel level, GRand *rand, GArray *times,
                        GArray *lengths)
{
    const double start = read_milliseconds();
    g_autoptr(GArray) clues = nb_puzzle_make(rules, nb_code_draw(rules, rand), level, rand);
    const double end = read_milliseconds();
    g_autoptr(GArray) steps =
        nb_explain_all(&(NbEvidence){rules, nb_clues_of_array(clues), 0}, NB_NO_FACTS);

    percentiles_add(times, end - start);
    percentiles_add(lengths, steps->len);
}

static void measure_puzzles(NbRules rules, NbPuzzleLevel level)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    g_autoptr(GArray) times = percentiles_new();
    g_autoptr(GArray) lengths = percentiles_new();

    while (times->len < PUZZLES) {
        time_puzzle(rules, level, rand, times, lengths);
    }
    g_print("%u of %-2u  %-10s  %5u  %6.2f %6.2f %6.2f  %6.0f %4.0f %5.0f\n", rules.length,
            nb_rules_count_digits(rules), nb_puzzle_level_get_name(level), times->len,
            percentiles_get(times, 50), percentiles_get(times, 99), percentiles_get(times, 100),
            percentiles_get(lengths, 50), percentiles_get(lengths, 99),
            percentiles_get(lengths, 100));
}

int main(void)
{
    const char *columns = "count  ms: median, 99%, worst  steps: median, 99%, worst";

    g_print("The next deduction. Budget: 16 ms at 99%%.\nrules    player      %s\n", columns);
    for (guint i = 0; i < RULE_SET_COUNT; i++) {
        measure_deductions(all_rule_sets[i], PLAYER_CONSISTENT);
        measure_deductions(all_rule_sets[i], PLAYER_CARELESS);
    }
    g_print("\nMaking a puzzle. Budget: 100 ms.\nrules    level       %s\n", columns);
    for (guint i = 0; i < RULE_SET_COUNT * NB_PUZZLE_LEVEL_COUNT; i++) {
        measure_puzzles(all_rule_sets[i / NB_PUZZLE_LEVEL_COUNT], i % NB_PUZZLE_LEVEL_COUNT);
    }
    return 0;
}
