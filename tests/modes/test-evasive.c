#include "core/nb-candidates.h"
#include "modes/nb-evasive.h"
#include "play/play-fixture.h"

/* Larger is better for the number: more candidates, then fewer strikes, then fewer balls. */
static int rank_answer(const GArray *candidates, NbClue clue)
{
    int size = 0;

    for (guint i = 0; i < candidates->len; i++) {
        size += nb_clue_fits(clue, g_array_index(candidates, NbCode, i));
    }
    return size * 100 - clue.result.strikes * 10 - clue.result.balls;
}

static void assert_best_answer(const GArray *candidates, NbClue given)
{
    const int rank = rank_answer(candidates, given);

    for (guint i = 0; i < 36; i++) {
        const NbClue other = {given.guess, {.strikes = (guint8)(i / 6), .balls = (guint8)(i % 6)}};

        g_assert_cmpint(rank_answer(candidates, other), <=, rank);
    }
}

static void throw_a_candidate(NbGameModel *model, GRand *rand)
{
    g_autoptr(GArray) before = nb_game_model_list_clues(model);
    g_autoptr(GArray) candidates =
        nb_candidates_list(nb_game_get_rules(NB_GAME(model)), nb_clues_of_array(before));
    const gint32 chosen = g_rand_int_range(rand, 0, (gint32)candidates->len);
    g_autoptr(GArray) after = NULL;

    g_assert_true(nb_game_model_guess_code(model, g_array_index(candidates, NbCode, chosen), NULL));
    after = nb_game_model_list_clues(model);
    assert_best_answer(candidates, g_array_index(after, NbClue, before->len));
    g_assert_true(nb_game_is_over(NB_GAME(model)) == (candidates->len == 1));
}

static void play_whole_game(NbRules rules, guint32 seed)
{
    g_autoptr(PlayFixture) fixture = play_fixture_new(seed, NULL);
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
    g_autoptr(GArray) clues = NULL;

    play_fixture_enter_with(fixture, nb_mode_find("evasive"), rules);
    throw_a_candidate(play_fixture_get_model(fixture), rand);
    g_assert_true(play_fixture_survives_relaunch(fixture));
    while (!nb_game_is_over(NB_GAME(play_fixture_get_model(fixture)))) {
        throw_a_candidate(play_fixture_get_model(fixture), rand);
    }
    clues = nb_game_model_list_clues(play_fixture_get_model(fixture));
    g_assert_cmpint(nb_clues_find_broken(nb_clues_of_array(clues),
                                         nb_game_model_get_secret(play_fixture_get_model(fixture))),
                    <, 0);
}

static void test_keeps_the_largest_group(void)
{
    for (guint32 seed = 0; seed < 8 * RULE_SET_COUNT; seed++) {
        play_whole_game(all_rule_sets[seed % RULE_SET_COUNT], seed);
    }
}

static void assert_dodges_to(NbClues clues, const char *guess, const char *secret)
{
    const NbCodeText text = nb_code_text(nb_evasive_dodge(rules_of(guess), clues, code_of(guess)));

    g_assert_cmpstr(text.str, ==, secret);
}

static void test_tie(void)
{
    /* Only 124 and 125 are left. */
    const NbClue known[] = {
        {code_of("123"), {.strikes = 2}},
        {code_of("126"), {.strikes = 2}},
        {code_of("789"), {0}},
    };
    const NbClues clues = {known, G_N_ELEMENTS(known)};

    assert_dodges_to(clues, "124", "125");
    assert_dodges_to(clues, "125", "124");
    assert_dodges_to(clues, "574", "125"); /* a ball rather than a strike */
    assert_dodges_to(clues, "578", "124"); /* nothing rather than a ball */
}

static void test_giving_up_shows_a_number_that_fits(void)
{
    g_autoptr(PlayFixture) fixture = play_fixture_new(1, NULL);
    g_autoptr(GArray) clues = NULL;
    g_autofree char *caption = NULL;

    play_fixture_enter(fixture, "evasive", 4);
    caption = g_strdup(nb_property_get_text(fixture->manager, "caption"));
    g_assert_true(g_str_has_prefix(caption, "There is no fixed number"));
    play_guesses(play_fixture_get_model(fixture), "1234 5678 1357");
    nb_game_give_up(play_fixture_get_game(fixture));
    clues = nb_game_model_list_clues(play_fixture_get_model(fixture));
    g_assert_cmpint(nb_clues_find_broken(nb_clues_of_array(clues),
                                         nb_game_model_get_secret(play_fixture_get_model(fixture))),
                    <, 0);
    g_assert_false(nb_evasive_kind.has_luck);
}

static void test_kind_answer_is_skipped(void)
{
    g_autoptr(PlayFixture) fixture = play_fixture_new(1, NULL);
    NbSide *side = NULL;

    play_fixture_enter(fixture, "evasive", 3);
    play_guesses(play_fixture_get_model(fixture), "123");
    side = nb_game_state_get_side(play_fixture_get_stored(fixture), 0);
    side->secret = code_of("124");
    g_array_index(side->turns, NbClue, 0) = nb_clue_judge(side->secret, code_of("123"));
    g_assert_false(play_fixture_survives_relaunch(fixture));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/evasive/largest-group", test_keeps_the_largest_group);
    g_test_add_func("/evasive/tie", test_tie);
    g_test_add_func("/evasive/giving-up", test_giving_up_shows_a_number_that_fits);
    g_test_add_func("/evasive/kind-answer-is-skipped", test_kind_answer_is_skipped);
    return g_test_run();
}
