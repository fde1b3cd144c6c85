#include "modes/levels.h"
#include "solver/nb-mapping.h"
#include "support/games.h"

#include <math.h>

static const NbRules three = {.length = 3};

static void assert_is_stronger(NbRules rules, NbLevel level, guint games)
{
    const Strength weaker = levels_measure(rules, level - 1, games);
    const Strength stronger = levels_measure(rules, level, games);

    g_assert_cmpfloat(weaker.mean - stronger.mean, >, 2 * hypot(weaker.error, stronger.error));
}

/* The ace thinks too long about five digits: the benchmark has that. */
static void test_each_club_beats_the_one_before(void)
{
    assert_is_stronger(levels_get_rules(NB_LEVEL_ROOKIE), NB_LEVEL_ROOKIE, 100);
    assert_is_stronger(levels_get_rules(NB_LEVEL_PIG), NB_LEVEL_PIG, 504);
    assert_is_stronger(levels_get_rules(NB_LEVEL_FOX), NB_LEVEL_FOX, 30);
    assert_is_stronger(levels_get_rules(NB_LEVEL_PANDA), NB_LEVEL_PANDA, 100);
    assert_is_stronger(levels_get_rules(NB_LEVEL_REGULAR), NB_LEVEL_REGULAR, 20);
    assert_is_stronger(three, NB_LEVEL_ACE, 504);
    g_assert_cmpfloat_with_epsilon(levels_measure(three, NB_LEVEL_ACE, 504).mean * 504, 2337, 0.01);
}

/* How a throw stands to one earlier hint. */
typedef struct {
    guint inning; /* of the throw, from 1 */
    guint age;    /* of the hint: 1 for the last */
    NbResult told;
    NbResult own; /* what the hint would have been, were the throw the secret */
} Slip;

static gboolean keeps_matches(Slip slip)
{
    return slip.own.strikes + slip.own.balls == slip.told.strikes + slip.told.balls;
}

/* Whether the club's stated habit excuses it. */
static gboolean is_excused(NbLevel level, Slip slip)
{
    const gboolean excuses[NB_CLUB_COUNT] = {
        [NB_LEVEL_CHICK] = slip.age > 1,
        [NB_LEVEL_ROOKIE] = slip.age > 2,
        [NB_LEVEL_PIG] = slip.own.strikes == slip.told.strikes,
        [NB_LEVEL_FROG] = keeps_matches(slip),
        [NB_LEVEL_FOX] = slip.age > 3,
        [NB_LEVEL_PANDA] = slip.inning <= 3,
        [NB_LEVEL_BEAR] = keeps_matches(slip) && slip.own.balls < slip.told.balls,
    };

    return excuses[level];
}

/* Whether it shows the whole of that habit, where a milder one would not have made it. */
static gboolean is_telling(NbLevel level, Slip slip)
{
    const gboolean tells[NB_CLUB_COUNT] = {
        [NB_LEVEL_CHICK] = slip.age == 2,
        [NB_LEVEL_ROOKIE] = slip.age == 3,
        [NB_LEVEL_PIG] = slip.own.balls != slip.told.balls,
        [NB_LEVEL_FROG] = slip.own.strikes < slip.told.strikes,
        [NB_LEVEL_FOX] = slip.age == 4,
        [NB_LEVEL_PANDA] = slip.inning == 3 && slip.age == 1,
        [NB_LEVEL_BEAR] = slip.told.strikes == 0,
    };

    return tells[level];
}

static guint count_telling_slips(NbLevel level, NbClues clues, NbCode guess)
{
    guint count = 0;

    for (guint i = 0; i < clues.count; i++) {
        const Slip slip = {clues.count + 1, clues.count - i, clues.items[i].result,
                           nb_code_judge(guess, clues.items[i].guess)};

        if (!nb_result_equal(slip.own, slip.told)) {
            g_assert_true(is_excused(level, slip));
            count += is_telling(level, slip);
        }
    }
    return count;
}

static guint play_and_count_slips(NbComputerSetup setup, NbCode secret)
{
    g_autoptr(GArray) clues = nb_clues_to_array((NbClues){0});
    NbClue clue = {0};
    guint count = 0;

    while (!nb_code_equal(clue.guess, secret) && clues->len < 12) {
        clue = nb_clue_judge(secret, levels_guess(setup, nb_clues_of_array(clues)));
        count += count_telling_slips(setup.level, nb_clues_of_array(clues), clue.guess);
        g_array_append_val(clues, clue);
    }
    return count;
}

static void test_each_habit_is_true_and_shows(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);

    for (NbLevel level = 0; level <= NB_LEVEL_REGULAR; level++) {
        guint slips = 0;

        for (guint32 seed = 0; seed < 3 * RULE_SET_COUNT; seed++) {
            const NbRules rules = all_rule_sets[seed % RULE_SET_COUNT];

            slips += play_and_count_slips((NbComputerSetup){rules, level, seed},
                                          nb_code_draw(rules, rand));
        }
        g_assert_cmpint(slips > 0, ==, level != NB_LEVEL_REGULAR);
    }
}

static guint count_distinct_openings(NbLevel level)
{
    g_autoptr(GHashTable) openings = g_hash_table_new(NULL, NULL);

    for (guint32 seed = 0; seed < 40; seed++) {
        const NbCode guess = levels_guess((NbComputerSetup){three, level, seed}, (NbClues){0});

        g_assert_true(nb_code_obeys(guess, three));
        g_hash_table_add(openings, GUINT_TO_POINTER(nb_code_index(three, guess)));
    }
    return g_hash_table_size(openings);
}

static void test_games_differ(void)
{
    g_assert_cmpuint(count_distinct_openings(NB_LEVEL_ROOKIE), >, 30);
    g_assert_cmpuint(count_distinct_openings(NB_LEVEL_REGULAR), >, 30);
    g_assert_cmpuint(count_distinct_openings(NB_LEVEL_ACE), >, 30);
}

static void test_disguise_changes_no_result(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);

    for (guint round = 0; round < 6000; round++) {
        const NbRules rules = all_rule_sets[round % RULE_SET_COUNT];
        const NbMapping mapping = nb_mapping_draw(rules, rand);
        const NbMapping inverse = nb_mapping_invert(&mapping);
        const NbCode secret = nb_code_draw(rules, rand);
        const NbCode guess = nb_code_draw(rules, rand);
        const NbCode disguised = nb_mapping_apply(&mapping, &guess);

        g_assert_true(nb_code_obeys(disguised, rules));
        g_assert_true(nb_clue_fits((NbClue){disguised, nb_code_judge(secret, guess)},
                                   nb_mapping_apply(&mapping, &secret)));
        g_assert_true(nb_code_equal(nb_mapping_apply(&inverse, &disguised), guess));
    }
}

static void test_the_ace_thinks_off_the_main_loop(void)
{
    NbComputerPlayer *computer = nb_computer_player_new();

    nb_computer_player_think(computer, (NbComputerSetup){{5, TRUE}, NB_LEVEL_ACE, 1}, (NbClues){0});
    g_assert_false(nb_code_is_known(nb_computer_player_get_guess(computer)));
    g_assert_finalize_object(computer);
}

static void assert_line(NbLevel level, const char *secret, const char *expected)
{
    const NbComputerSetup setup = {rules_of(secret), level, 20261225};
    g_auto(GStrv) guesses = g_strsplit(expected, " ", -1);
    g_autoptr(GArray) clues = nb_clues_to_array((NbClues){0});

    for (guint i = 0; guesses[i] != NULL; i++) {
        const NbCode guess = levels_guess(setup, nb_clues_of_array(clues));
        const NbClue clue = nb_clue_judge(code_of(secret), guess);
        const NbCodeText text = nb_code_text(guess);

        g_assert_cmpstr(text.str, ==, guesses[i]);
        g_array_append_val(clues, clue);
    }
}

/* As release 1.0.0 plays them: a stored duel holds only the seed. */
static void test_a_seed_keeps_its_guesses(void)
{
    assert_line(NB_LEVEL_ROOKIE, "823", "634 961 873 473 823");
    assert_line(NB_LEVEL_REGULAR, "0823", "0634 0961 4938 0853 0873 0823");
    assert_line(NB_LEVEL_ACE, "823", "491 583 823");
    assert_line(NB_LEVEL_ACE, "0823", "2084 1429 0527 0823");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/levels/off-the-main-loop", test_the_ace_thinks_off_the_main_loop);
    g_test_add_func("/levels/order", test_each_club_beats_the_one_before);
    g_test_add_func("/levels/habits", test_each_habit_is_true_and_shows);
    g_test_add_func("/levels/games-differ", test_games_differ);
    g_test_add_func("/levels/disguise", test_disguise_changes_no_result);
    g_test_add_func("/levels/a-seed-keeps-its-guesses", test_a_seed_keeps_its_guesses);
    return g_test_run();
}
