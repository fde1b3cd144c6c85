/* Only a first try counts: across restarts, erasing and the career's switch. */
#include "play/play-fixture.h"
#include "store/store-fixture.h"

#define CODE_OF_425 "NB-014QK-BAWTN"
#define ONE_WIN "1 game · mean 1.0 · fewest 1"

static PlayFixture *open_with_career(const char *mode)
{
    PlayFixture *fixture = play_fixture_new(1, "425");

    g_setenv("TZ", "UTC", TRUE);
    fake_time_set_real(1798200000); /* noon of 2026-12-25, whose number is 423 */
    fixture->keeps_career = TRUE;
    play_fixture_enter(fixture, mode, 3);
    return fixture;
}

static void win(const PlayFixture *fixture)
{
    const NbGameState *game = nb_game_peek_state(play_fixture_get_game(fixture));

    fake_time_advance(G_TIME_SPAN_MINUTE);
    g_assert_true(nb_game_model_guess_code(play_fixture_get_model(fixture),
                                           nb_game_state_get_side(game, 0)->secret, NULL));
}

static void give_up(const PlayFixture *fixture)
{
    fake_time_advance(G_TIME_SPAN_MINUTE);
    play_guesses(play_fixture_get_model(fixture), "789");
    nb_game_give_up(play_fixture_get_game(fixture));
}

static gboolean counts(const PlayFixture *fixture)
{
    return nb_mode_counts(nb_game_peek_state(play_fixture_get_game(fixture)));
}

static void come_back(PlayFixture *fixture, const char *mode, GTimeSpan later)
{
    play_fixture_relaunch(fixture);
    fake_time_advance(later);
    play_fixture_enter(fixture, mode, 3);
}

static void assert_caption_ends(const PlayFixture *fixture, const char *line)
{
    g_assert_cmpstr(strchr(nb_property_get_text(fixture->manager, "caption"), '\n') + 1, ==, line);
}

static void test_challenge_given_up(void)
{
    g_autoptr(PlayFixture) fixture = open_with_career("challenge");

    play_fixture_deal(fixture, 3, CODE_OF_425);
    g_assert_true(counts(fixture));
    give_up(fixture);
    nb_game_manager_clear_records(fixture->manager);
    play_fixture_deal(fixture, 3, CODE_OF_425);
    assert_caption_ends(fixture, "Practice: this game does not count");
    g_assert_true(play_fixture_survives_relaunch(fixture));
    win(fixture);
    g_assert_null(strstr(nb_property_get_text(fixture->manager, "share-text"), "I got it"));
    come_back(fixture, "challenge", 0);
    play_fixture_deal(fixture, 3, CODE_OF_425);
    win(fixture);
    assert_words(play_fixture_describe_career(fixture, "challenge"), "1 game");
}

static void test_challenge_made_or_started_afresh(void)
{
    g_autoptr(PlayFixture) fixture = open_with_career("challenge");
    g_autofree char *drawn = g_strdup(nb_property_get_text(fixture->manager, "choice"));

    play_guesses(play_fixture_get_model(fixture), "789");
    g_assert_true(nb_game_manager_start_afresh(fixture->manager));
    play_fixture_deal(fixture, 3, drawn);
    g_assert_false(counts(fixture));
    nb_game_manager_note_known(fixture->manager, "NB-80D3W-8EQMW");
    play_fixture_deal(fixture, 3, "NB-80D3W-8EQMW");
    g_assert_false(counts(fixture));
}

static void test_challenge_of_a_solo_game(void)
{
    g_autoptr(PlayFixture) fixture = open_with_career("solo");
    g_autofree char *message = NULL;

    give_up(fixture);
    message = g_strdup(nb_property_get_text(fixture->manager, "share-text"));
    nb_game_manager_enter(fixture->manager, nb_mode_find("challenge"), message);
    g_assert_false(counts(fixture));
    come_back(fixture, "challenge", 0);
    play_fixture_deal(fixture, 3, message);
    g_assert_false(counts(fixture));
}

static void test_day_that_was_stored_twice(void)
{
    g_autoptr(PlayFixture) fixture = open_with_career("daily");
    g_autoptr(NbGameState) again = sample_game("daily", "423", "123 423");

    win(fixture);
    g_free(again->mode_text);
    again->mode_text = g_strdup("2026-12-25");
    nb_store_save(nb_game_manager_get_store(fixture->manager), again, TRUE);
    g_assert_cmpuint(count_career(fixture->path), ==, 2);
    assert_words(play_fixture_describe_career(fixture, "daily"), ONE_WIN);
}

static void test_after_midnight(void)
{
    g_autoptr(PlayFixture) fixture = open_with_career("daily");

    win(fixture);
    fake_time_advance(G_TIME_SPAN_DAY);
    nb_game_manager_set_pause(fixture->manager, NB_PAUSE_NONE);
    g_assert_cmpstr(nb_property_get_text(fixture->manager, "choice"), ==, "2026-12-26");
    win(fixture);
    fake_time_advance(G_TIME_SPAN_DAY);
    play_fixture_enter(fixture, "daily", 3);
    g_assert_cmpstr(nb_property_get_text(fixture->manager, "choice"), ==, "2026-12-27");
    play_guesses(play_fixture_get_model(fixture), "987");
    fake_time_advance(G_TIME_SPAN_DAY);
    win(fixture);
    g_assert_true(
        g_str_has_prefix(nb_property_get_text(fixture->manager, "offer"), "Today’s number"));
}

static void win_on_four_more_days(PlayFixture *fixture)
{
    for (guint day = 0; day < 4; day++) {
        come_back(fixture, "daily", G_TIME_SPAN_DAY);
        win(fixture);
    }
}

static void assert_day_one_joins(gboolean is_turned_on_inside)
{
    g_autoptr(PlayFixture) fixture = open_with_career("solo");

    nb_store_set_keeps_career(nb_game_manager_get_store(fixture->manager), FALSE);
    play_fixture_enter(fixture, "daily", 3);
    win(fixture);
    fixture->keeps_career = !is_turned_on_inside;
    come_back(fixture, "solo", 0);
    nb_store_set_keeps_career(nb_game_manager_get_store(fixture->manager), TRUE);
    fixture->keeps_career = TRUE;
    win_on_four_more_days(fixture);
    assert_caption_ends(fixture, "Won 5 days in a row");
    assert_words(play_fixture_describe_career(fixture, "daily"), "5 games · mean 1.0 · fewest 1");
}

static void test_career_turned_on_later(void)
{
    assert_day_one_joins(TRUE);
    assert_day_one_joins(FALSE);
}

static void test_erased_day_stays_out_of_both(void)
{
    g_autoptr(PlayFixture) fixture = open_with_career("daily");

    win(fixture);
    g_assert_true(nb_game_manager_erase(fixture->manager, NB_ERASE_GAMES_AND_PROGRESS, NULL));
    come_back(fixture, "daily", 0);
    g_assert_true(nb_game_is_over(play_fixture_get_game(fixture)));
    come_back(fixture, "daily", G_TIME_SPAN_DAY);
    win(fixture);
    assert_caption_ends(fixture, "Won 1 day in a row");
    assert_words(play_fixture_describe_career(fixture, "daily"), ONE_WIN);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/first-tries/challenge-given-up", test_challenge_given_up);
    g_test_add_func("/first-tries/challenge-made-or-started-afresh",
                    test_challenge_made_or_started_afresh);
    g_test_add_func("/first-tries/challenge-of-a-solo-game", test_challenge_of_a_solo_game);
    g_test_add_func("/first-tries/day-that-was-stored-twice", test_day_that_was_stored_twice);
    g_test_add_func("/first-tries/after-midnight", test_after_midnight);
    g_test_add_func("/first-tries/career-turned-on-later", test_career_turned_on_later);
    g_test_add_func("/first-tries/erased-day-stays-out-of-both", test_erased_day_stays_out_of_both);
    return g_test_run();
}
