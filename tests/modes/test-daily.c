#include "modes/daily/nb-streak.h"
#include "play/play-fixture.h"

#define SEOUL "KST-9"
#define NEW_YORK "EST5EDT,M3.2.0,M11.1.0"

/* @moment is ISO 8601, with its offset. */
static void set_clock(const char *zone, const char *moment)
{
    g_autoptr(GDateTime) time = g_date_time_new_from_iso8601(moment, NULL);

    g_setenv("TZ", zone, TRUE);
    fake_time_set_real(g_date_time_to_unix(time));
}

static PlayFixture *open_daily(const char *zone, const char *moment)
{
    PlayFixture *fixture = play_fixture_new(1, NULL);

    fixture->keeps_career = TRUE;
    set_clock(zone, moment);
    play_fixture_enter(fixture, "daily", 3);
    return fixture;
}

static void come_back(PlayFixture *fixture, const char *moment)
{
    g_autofree char *zone = g_strdup(g_getenv("TZ"));

    play_fixture_relaunch(fixture);
    set_clock(zone, moment);

    play_fixture_enter(fixture, "daily", 3);
}

static void assert_game(const PlayFixture *fixture, const char *day, NbOutcome outcome)
{
    g_autoptr(NbGameState) game = play_fixture_dup_state(fixture);

    assert_words(nb_game_kind_of(game)->dup_detail(game), day);
    g_assert_cmpint(game->outcome, ==, outcome);
}

static void win(const PlayFixture *fixture)
{
    g_autoptr(NbGameState) game = play_fixture_dup_state(fixture);

    g_assert_true(nb_game_model_guess_code(play_fixture_get_model(fixture),
                                           nb_game_state_get_side(game, 0)->secret, NULL));
}

static void win_on(PlayFixture *fixture, const char *moment)
{
    come_back(fixture, moment);
    win(fixture);
}

static NbDailyTries tries_of(const PlayFixture *fixture)
{
    return (NbDailyTries){nb_game_manager_get_context(fixture->manager)->progress, 3};
}

static guint count_streak(const PlayFixture *fixture)
{
    return nb_daily_count_streak(tries_of(fixture), nb_day_today(&fake_time));
}

/* Worked out apart from this program, from the documented formula. They must never change. */
static void test_pinned_secrets(void)
{
    static const char *const pins[][4] = {
        {"2026-12-25", "423", "3147", "52879"},
        {"2026-12-26", "865", "1834", "73468"},
        {"2028-02-29", "719", "8152", "58376"},
        {"2000-01-01", "256", "3865", "61759"},
    };

    for (guint i = 0; i < G_N_ELEMENTS(pins); i++) {
        for (guint column = 1; column < 4; column++) {
            const NbCodeText text =
                nb_code_text(nb_day_secret(nb_day_parse(pins[i][0]), column + 2));

            g_assert_cmpstr(text.str, ==, pins[i][column]);
        }
    }
}

static void test_bad_dates(void)
{
    static const char *const texts[] = {
        NULL, "", "2027-02-29", "2026-13-01", "0000-01-01", "2026-1-1", "2026-12-255", "\xff",
    };

    for (guint i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_assert_cmpuint(nb_day_parse(texts[i]), ==, NB_DAY_NONE);
    }
}

static void test_the_date_is_local(void)
{
    g_autoptr(PlayFixture) seoul = open_daily(SEOUL, "2026-12-25T20:00:00Z");
    g_autoptr(PlayFixture) new_york = open_daily(NEW_YORK, "2026-12-25T20:00:00Z");

    assert_game(seoul, "2026-12-26", NB_OUTCOME_UNFINISHED);
    assert_game(new_york, "2026-12-25", NB_OUTCOME_UNFINISHED);
    g_assert_cmpstr(nb_property_get_text(new_york->manager, "caption"), ==,
                    "2026-12-25, Friday\nNine innings, and only the first try counts");
}

static void test_zero_and_fixed_secrets_do_not_apply(void)
{
    g_autoptr(PlayFixture) fixture = play_fixture_new(1, "102");

    set_clock(SEOUL, "2026-12-25T12:00:00+09");
    play_fixture_enter_with(fixture, nb_mode_find("daily"), (NbRules){3, TRUE});
    g_assert_false(nb_game_model_guess(play_fixture_get_model(fixture), "102", NULL));
    play_guesses(play_fixture_get_model(fixture), "423");
    assert_game(fixture, "2026-12-25", NB_OUTCOME_WON);
}

static void test_nine_innings(void)
{
    g_autoptr(PlayFixture) fixture = open_daily(SEOUL, "2026-12-25T12:00:00+09");
    g_autofree char *share = NULL;

    play_guesses(play_fixture_get_model(fixture), "123 124 125 126 127 128 129 132");
    g_assert_cmpstr(nb_property_get_text(fixture->manager, "remark"), ==, "One inning is left.");
    g_assert_true(play_fixture_survives_relaunch(fixture));
    play_guesses(play_fixture_get_model(fixture), "134");
    assert_game(fixture, "2026-12-25", NB_OUTCOME_LOST);
    share = g_strdup(nb_property_get_text(fixture->manager, "share-text"));
    g_assert_true(g_str_has_prefix(share, "⚾ Number Baseball 2026-12-25 · 3 digits · X/9\n"));
}

static void test_replay(void)
{
    g_autoptr(PlayFixture) fixture = open_daily(SEOUL, "2026-12-25T12:00:00+09");
    const char *result = "⚾ Number Baseball 2026-12-25 · 3 digits · 3/9\n"
                         "⚪⚪⚪ Nothing\n🟢🟡⚪ 1 Ball 1 Strike\n🟡🟡🟡 3 Strikes";

    g_assert_cmpstr(nb_property_get_text(fixture->manager, "share-text"), ==, NULL);
    play_guesses(play_fixture_get_model(fixture), "789 431 423");
    g_assert_cmpstr(nb_property_get_text(fixture->manager, "share-text"), ==, result);
    g_assert_true(play_fixture_survives_relaunch(fixture));
    play_fixture_deal(fixture, 3, NULL);
    win(fixture);
    assert_game(fixture, "2026-12-25 (practice)", NB_OUTCOME_WON);
    g_assert_cmpstr(nb_property_get_text(fixture->manager, "share-text"), ==, result);
    play_fixture_deal(fixture, 4, NULL);
    assert_game(fixture, "2026-12-25", NB_OUTCOME_UNFINISHED);
    play_fixture_deal(fixture, 3, NULL);
    g_assert_cmpuint(nb_game_model_get_attempts(play_fixture_get_model(fixture)), ==, 3);
}

static void test_giving_up_uses_the_try(void)
{
    g_autoptr(PlayFixture) fixture = open_daily(SEOUL, "2026-12-24T12:00:00+09");

    win(fixture);
    come_back(fixture, "2026-12-25T12:00:00+09");
    g_assert_cmpuint(count_streak(fixture), ==, 1);
    play_guesses(play_fixture_get_model(fixture), "789");
    nb_game_give_up(play_fixture_get_game(fixture));
    nb_game_manager_clear_records(fixture->manager);
    play_fixture_deal(fixture, 3, NULL);
    win(fixture);
    assert_game(fixture, "2026-12-25 (practice)", NB_OUTCOME_WON);
    g_assert_cmpuint(count_streak(fixture), ==, 0);
}

static void test_midnight_mid_game(void)
{
    g_autoptr(PlayFixture) fixture = open_daily(SEOUL, "2026-12-25T23:59:00+09");

    play_guesses(play_fixture_get_model(fixture), "789");
    fake_time_advance(2 * G_TIME_SPAN_MINUTE);
    nb_game_manager_set_pause(fixture->manager, NB_PAUSE_HIDDEN);
    nb_game_manager_set_pause(fixture->manager, NB_PAUSE_NONE);
    g_assert_true(play_fixture_survives_relaunch(fixture));
    play_guesses(play_fixture_get_model(fixture), "423");
    assert_game(fixture, "2026-12-25", NB_OUTCOME_WON);
    play_fixture_deal(fixture, 3, NULL);
    play_guesses(play_fixture_get_model(fixture), "865");
    assert_game(fixture, "2026-12-26", NB_OUTCOME_WON);
    g_assert_cmpuint(count_streak(fixture), ==, 2);
}

static void test_unplayed_game_makes_way_at_midnight(void)
{
    g_autoptr(PlayFixture) fixture = open_daily(SEOUL, "2026-12-25T23:59:00+09");

    nb_game_manager_set_pause(fixture->manager, NB_PAUSE_HIDDEN);
    fake_time_advance(2 * G_TIME_SPAN_MINUTE);
    nb_game_manager_set_pause(fixture->manager, NB_PAUSE_NONE);
    assert_game(fixture, "2026-12-26", NB_OUTCOME_UNFINISHED);
    come_back(fixture, "2026-12-27T08:00:00+09");
    assert_game(fixture, "2026-12-27", NB_OUTCOME_UNFINISHED);
}

/* From the 13th's end to the 15th's start is just over 23 hours. */
static void test_daylight_saving_begins(void)
{
    g_autoptr(PlayFixture) fixture = open_daily(NEW_YORK, "2027-03-13T23:59:00-05");

    win(fixture);
    win_on(fixture, "2027-03-14T03:00:00-04");
    win_on(fixture, "2027-03-15T00:00:00-04");
    assert_game(fixture, "2027-03-15", NB_OUTCOME_WON);
    g_assert_cmpuint(count_streak(fixture), ==, 3);
}

/* The 7th has 25 hours, and one number. */
static void test_daylight_saving_ends(void)
{
    g_autoptr(PlayFixture) fixture = open_daily(NEW_YORK, "2027-11-07T00:00:00-04");

    win(fixture);
    come_back(fixture, "2027-11-07T23:59:00-05");
    assert_game(fixture, "2027-11-07", NB_OUTCOME_WON);
    win_on(fixture, "2027-11-08T00:00:00-05");
    g_assert_cmpuint(count_streak(fixture), ==, 2);
}

static void test_leap_day(void)
{
    g_autoptr(PlayFixture) fixture = open_daily(SEOUL, "2027-02-28T12:00:00+09");

    win(fixture);
    win_on(fixture, "2027-03-01T12:00:00+09");
    g_assert_cmpuint(count_streak(fixture), ==, 2);
    win_on(fixture, "2028-02-28T12:00:00+09");
    win_on(fixture, "2028-02-29T12:00:00+09");
    win_on(fixture, "2028-03-01T12:00:00+09");
    g_assert_cmpstr(nb_property_get_text(fixture->manager, "caption"), ==,
                    "2028-03-01, Wednesday\nWon 3 days in a row");
    win_on(fixture, "2032-02-28T12:00:00+09");
    win_on(fixture, "2032-03-01T12:00:00+09");
    g_assert_cmpuint(count_streak(fixture), ==, 1);
    g_assert_cmpuint(nb_daily_count_best_streak(tries_of(fixture)), ==, 3);
}

static void test_clock_set_back(void)
{
    g_autoptr(PlayFixture) fixture = open_daily(SEOUL, "2026-12-23T12:00:00+09");

    win(fixture);
    win_on(fixture, "2026-12-25T12:00:00+09");
    win_on(fixture, "2026-12-24T12:00:00+09");
    assert_game(fixture, "2026-12-24 (practice)", NB_OUTCOME_WON);
    come_back(fixture, "2026-12-23T12:00:00+09");
    assert_game(fixture, "2026-12-23", NB_OUTCOME_WON);
    come_back(fixture, "2026-12-25T13:00:00+09");
    assert_game(fixture, "2026-12-25", NB_OUTCOME_WON);
    g_assert_cmpuint(count_streak(fixture), ==, 1);
}

static void test_clock_that_ran_years_ahead_locks_nobody_out(void)
{
    g_autoptr(PlayFixture) fixture = open_daily(SEOUL, "2036-12-25T12:00:00+09");

    win(fixture);
    come_back(fixture, "2026-12-25T12:00:00+09");
    assert_game(fixture, "2026-12-25", NB_OUTCOME_UNFINISHED);
}

static void test_earlier_day(void)
{
    g_autoptr(PlayFixture) fixture = open_daily(SEOUL, "2026-12-26T12:00:00+09");

    play_fixture_deal(fixture, 3, "2026-12-25");
    g_assert_true(play_fixture_survives_relaunch(fixture));
    play_guesses(play_fixture_get_model(fixture), "423");
    g_assert_cmpstr(
        nb_property_get_text(fixture->manager, "share-text"), ==,
        "⚾ Number Baseball 2026-12-25 (practice) · 3 digits · 1/9\n🟡🟡🟡 3 Strikes");
    play_fixture_deal(fixture, 3, "2026-12-27");
    win(fixture);
    assert_game(fixture, "2026-12-26", NB_OUTCOME_WON);
    g_assert_cmpuint(count_streak(fixture), ==, 1);
}

static void test_game_of_another_day_is_skipped(void)
{
    g_autoptr(PlayFixture) fixture = open_daily(SEOUL, "2026-12-25T12:00:00+09");

    play_guesses(play_fixture_get_model(fixture), "789");
    play_fixture_get_stored(fixture)->mode_text[strlen("2026-12-2")] = '4';
    g_assert_false(play_fixture_survives_relaunch(fixture));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/daily/pinned", test_pinned_secrets);
    g_test_add_func("/daily/bad-dates", test_bad_dates);
    g_test_add_func("/daily/local-date", test_the_date_is_local);
    g_test_add_func("/daily/same-for-everyone", test_zero_and_fixed_secrets_do_not_apply);
    g_test_add_func("/daily/nine-innings", test_nine_innings);
    g_test_add_func("/daily/replay", test_replay);
    g_test_add_func("/daily/giving-up", test_giving_up_uses_the_try);
    g_test_add_func("/daily/midnight/mid-game", test_midnight_mid_game);
    g_test_add_func("/daily/midnight/unplayed", test_unplayed_game_makes_way_at_midnight);
    g_test_add_func("/daily/daylight-saving/begins", test_daylight_saving_begins);
    g_test_add_func("/daily/daylight-saving/ends", test_daylight_saving_ends);
    g_test_add_func("/daily/leap-day", test_leap_day);
    g_test_add_func("/daily/clock/set-back", test_clock_set_back);
    g_test_add_func("/daily/clock/ran-ahead", test_clock_that_ran_years_ahead_locks_nobody_out);
    g_test_add_func("/daily/earlier-day", test_earlier_day);
    g_test_add_func("/daily/another-day-is-skipped", test_game_of_another_day_is_skipped);
    return g_test_run();
}
