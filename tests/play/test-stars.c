/* What earns a star, and that each is added to the total exactly once. */
#include "modes/duel/nb-duel.h"
#include "play/play-fixture.h"

/* The second throw breaks the first hint and tells nothing. */
#define WASTEFUL "456 465 713"

static NbAward *award_of(const PlayFixture *fixture)
{
    return nb_property_get_pointer(fixture->manager, "award");
}

static guint count_stars(const PlayFixture *fixture)
{
    while (nb_property_get_flag(award_of(fixture), "is-pending")) {
        g_main_context_iteration(NULL, TRUE);
    }
    return nb_property_get_number(award_of(fixture), "stars");
}

static guint count_total(const PlayFixture *fixture)
{
    return nb_property_get_number(fixture->manager, "total-stars");
}

static PlayFixture *play(const char *mode, const char *guesses)
{
    PlayFixture *fixture = play_fixture_new(1, "713");

    g_setenv("TZ", "UTC", TRUE);
    fake_time_set_real(1798200000); /* noon of 2026-12-25, whose number is 423 */
    play_fixture_enter(fixture, mode, 3);
    play_guesses(play_fixture_get_model(fixture), guesses);
    return fixture;
}

static void assert_earns(const char *mode, const char *guesses, guint stars)
{
    g_autoptr(PlayFixture) fixture = play(mode, guesses);

    nb_game_give_up(play_fixture_get_game(fixture));
    g_assert_cmpuint(count_stars(fixture), ==, stars);
    g_assert_cmpuint(count_total(fixture), ==, stars);
}

static void test_reasoning_counts_and_luck_does_not(void)
{
    g_autoptr(PlayFixture) fixture = play("solo", WASTEFUL);

    g_assert_cmpuint(count_stars(fixture), ==, 2);
    g_assert_cmpuint(nb_property_get_number(award_of(fixture), "costly-inning"), ==, 2);
    assert_earns("solo", "123 145 671 713", 3);
    assert_earns("solo", "123 145", 0);
    assert_earns("puzzle", "713", 3);
    assert_earns("puzzle", "123 713", 2);
    assert_earns("daily", "123 124 125 126 127 128 129 132 134", 0);
}

static void test_the_coach_leaves_one(void)
{
    g_autoptr(PlayFixture) fixture = play("solo", "123");

    g_assert_null(award_of(fixture));
    nb_game_model_count_advice(play_fixture_get_model(fixture));
    play_guesses(play_fixture_get_model(fixture), "713");
    g_assert_cmpuint(count_stars(fixture), ==, 1);
}

static void test_an_estimate_costs_none(void)
{
    g_autoptr(NbGameState) game = sample_game("solo", "713", WASTEFUL);
    g_autoptr(NbReview) review = nb_review_new(
        game->rules, (NbClues){0}, nb_clues_of_array(nb_game_state_get_side(game, 0)->turns));
    NbInningRating *second = nb_review_get_inning(review, 1);

    second->played_total = second->candidates;
    g_assert_cmpuint(nb_stars_find_costly_inning(review), ==, 0);
    second->proven = TRUE;
    g_assert_cmpuint(nb_stars_find_costly_inning(review), ==, 2);
}

static void test_a_day_is_credited_once(void)
{
    g_autoptr(PlayFixture) fixture = play("daily", "423");

    g_assert_cmpuint(count_stars(fixture), ==, 3);
    play_fixture_relaunch(fixture);
    play_fixture_enter(fixture, "daily", 3);
    g_assert_cmpuint(count_stars(fixture), ==, 3);
    play_fixture_deal(fixture, 3, NULL);
    play_guesses(play_fixture_get_model(fixture), "423");
    g_assert_cmpuint(count_stars(fixture), ==, 0);
    g_assert_cmpuint(count_total(fixture), ==, 3);
}

static void wait_for_total(const PlayFixture *fixture, guint total)
{
    while (count_total(fixture) < total) {
        g_main_context_iteration(NULL, TRUE);
    }
    g_assert_cmpuint(count_total(fixture), ==, total);
}

static void test_the_third_survives_a_new_game_and_a_kill(void)
{
    g_autoptr(PlayFixture) hasty = play("solo", "123 713");
    g_autoptr(PlayFixture) killed = play("solo", "123 713");

    g_assert_cmpuint(count_total(hasty), ==, 2);
    play_fixture_deal(hasty, 3, NULL);
    play_guesses(play_fixture_get_model(hasty), "123");
    play_fixture_kill(killed);
    play_fixture_enter(killed, "solo", 3);
    g_assert_cmpuint(count_total(killed), ==, 2);
    wait_for_total(hasty, 3);
    wait_for_total(killed, 3);
}

static void test_erasing_ends_the_wait(void)
{
    g_autoptr(PlayFixture) fixture = play("solo", "123 713");

    g_assert_true(nb_game_manager_erase(fixture->manager, NB_ERASE_GAMES_AND_PROGRESS, NULL));
    g_assert_cmpuint(count_stars(fixture), ==, 3);
    g_assert_cmpuint(count_total(fixture), ==, 0);
}

static void test_a_duel(void)
{
    g_autoptr(PlayFixture) fixture = play_fixture_new(1, "713");

    play_fixture_enter(fixture, "duel", 3);
    nb_duel_hide_random(NB_DUEL(play_fixture_get_game(fixture)));
    g_assert_true(nb_duel_guess(NB_DUEL(play_fixture_get_game(fixture)), "713", NULL));
    g_assert_cmpuint(count_stars(fixture), ==, 3);
    g_assert_cmpuint(count_total(fixture), ==, 3);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/stars/reasoning", test_reasoning_counts_and_luck_does_not);
    g_test_add_func("/stars/coach", test_the_coach_leaves_one);
    g_test_add_func("/stars/estimate", test_an_estimate_costs_none);
    g_test_add_func("/stars/daily", test_a_day_is_credited_once);
    g_test_add_func("/stars/third", test_the_third_survives_a_new_game_and_a_kill);
    g_test_add_func("/stars/erasing", test_erasing_ends_the_wait);
    g_test_add_func("/stars/duel", test_a_duel);
    return g_test_run();
}
