#include "modes/nb-puzzle.h"
#include "play/play-fixture.h"

/* Bit i is set when @code breaks clue i. */
static guint find_broken(NbClues clues, NbCode code)
{
    guint broken = 0;

    for (guint i = 0; i < clues.count; i++) {
        broken |= (guint)!nb_clue_fits(clues.items[i], code) << i;
    }
    return broken;
}

/* A clue is needed when some number breaks it and no other. */
static void assert_sound(NbClues clues, NbCode secret, const GArray *codes)
{
    guint needed = 0;

    g_assert_cmpint(nb_clues_find_guess(clues, secret), <, 0);
    for (guint i = 0; i < codes->len; i++) {
        const NbCode code = g_array_index(codes, NbCode, i);
        const guint broken = find_broken(clues, code);

        g_assert_true((broken == 0) == nb_code_equal(code, secret));
        if ((broken & (broken - 1)) == 0) {
            needed |= broken;
        }
    }
    g_assert_cmpuint(needed, ==, (1U << clues.count) - 1);
}

static GArray *list_codes(NbRules rules)
{
    GArray *codes = g_array_new(FALSE, FALSE, sizeof(NbCode));

    for (guint i = 0; i < nb_rules_count_codes(rules); i++) {
        const NbCode code = nb_code_at(rules, i);

        g_array_append_val(codes, code);
    }
    return codes;
}

static void check_seeds(NbRules rules, guint32 count)
{
    g_autoptr(GArray) codes = list_codes(rules);

    for (guint32 seed = 0; seed < count; seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        const NbCode secret = nb_code_draw(rules, rand);
        g_autoptr(GArray) clues = nb_puzzle_generate(rules, secret, rand);

        assert_sound(nb_clues_of_array(clues), secret, codes);
    }
}

static void test_by_brute_force(void)
{
    static const guint32 seeds_by_length[] = {[3] = 2000, [4] = 400, [5] = 50};

    for (guint i = 0; i < RULE_SET_COUNT; i++) {
        check_seeds(all_rule_sets[i], seeds_by_length[all_rule_sets[i].length]);
    }
}

/* Only 425 fits these. */
static void set_known_puzzle(PlayFixture *fixture)
{
    static const char *const guesses[] = {"123", "456", "789", "415"};
    GArray *given =
        g_array_set_size(nb_game_state_get_side(play_fixture_get_stored(fixture), 0)->given, 0);

    for (guint i = 0; i < G_N_ELEMENTS(guesses); i++) {
        const NbClue clue = nb_clue_judge(code_of("425"), code_of(guesses[i]));

        g_array_append_val(given, clue);
    }
    play_fixture_relaunch(fixture);
    play_fixture_enter(fixture, "puzzle", 3);
}

static void test_wrong_answer_is_shown_its_clue(void)
{
    g_autoptr(PlayFixture) fixture = play_fixture_new(1, "425");

    play_fixture_enter(fixture, "puzzle", 3);
    set_known_puzzle(fixture);
    g_assert_cmpstr(nb_game_manager_get_remark(fixture->manager), ==, NULL);
    play_guesses(play_fixture_get_model(fixture), "524");
    g_assert_cmpstr(nb_game_manager_get_remark(fixture->manager), ==,
                    "That breaks clue 2: 4 5 6 would be “2 Balls”, not “1 Ball 1 Strike”.");
    g_assert_true(play_fixture_survives_relaunch(fixture));
    play_guesses(play_fixture_get_model(fixture), "425");
    g_assert_cmpstr(nb_game_manager_get_remark(fixture->manager), ==, NULL);
    g_assert_cmpint(nb_game_get_outcome(NB_GAME(play_fixture_get_model(fixture))), ==,
                    NB_OUTCOME_WON);
}

static void test_ambiguous_puzzle_is_skipped(void)
{
    g_autoptr(PlayFixture) fixture = play_fixture_new(2, NULL);

    play_fixture_enter(fixture, "puzzle", 4);
    g_array_remove_index(nb_game_state_get_side(play_fixture_get_stored(fixture), 0)->given, 0);
    g_assert_false(play_fixture_survives_relaunch(fixture));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/puzzle/brute-force", test_by_brute_force);
    g_test_add_func("/puzzle/wrong-answer", test_wrong_answer_is_shown_its_clue);
    g_test_add_func("/puzzle/ambiguous-is-skipped", test_ambiguous_puzzle_is_skipped);
    return g_test_run();
}
