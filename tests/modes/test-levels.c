#include "modes/levels.h"
#include "solver/nb-mapping.h"
#include "support/games.h"

static const NbRules three = {.length = 3};

static void test_each_level_beats_the_one_below(void)
{
    const guint rookie = levels_count_total(three, NB_LEVEL_ROOKIE);
    const guint regular = levels_count_total(three, NB_LEVEL_REGULAR);
    const guint ace = levels_count_total(three, NB_LEVEL_ACE);

    g_assert_cmpuint(ace, ==, 2337);
    g_assert_cmpuint(regular, >, ace + 504 / 10);
    g_assert_cmpuint(rookie, >, regular + 504);
}

static void test_what_they_remember(void)
{
    const NbCode secret = code_of("425");
    const NbClue known[] = {nb_clue_judge(secret, code_of("789")),
                            nb_clue_judge(secret, code_of("123")),
                            nb_clue_judge(secret, code_of("156"))};
    const NbClues clues = {known, G_N_ELEMENTS(known)};
    guint forgotten = 0;

    for (guint32 seed = 0; seed < 100; seed++) {
        const NbCode rookie = levels_guess((NbComputerSetup){three, NB_LEVEL_ROOKIE, seed}, clues);
        const NbCode regular =
            levels_guess((NbComputerSetup){three, NB_LEVEL_REGULAR, seed}, clues);

        g_assert_cmpint(nb_clues_find_broken((NbClues){known + 1, 2}, rookie), <, 0);
        g_assert_cmpint(nb_clues_find_broken(clues, regular), <, 0);
        forgotten += !nb_clue_fits(known[0], rookie);
    }
    g_assert_cmpuint(forgotten, >, 0);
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
    g_test_add_func("/levels/order", test_each_level_beats_the_one_below);
    g_test_add_func("/levels/memory", test_what_they_remember);
    g_test_add_func("/levels/games-differ", test_games_differ);
    g_test_add_func("/levels/disguise", test_disguise_changes_no_result);
    g_test_add_func("/levels/a-seed-keeps-its-guesses", test_a_seed_keeps_its_guesses);
    return g_test_run();
}
