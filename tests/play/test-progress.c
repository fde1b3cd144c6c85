/* What is known of earlier runs under the default settings, which keep no career. */
#include "modes/daily/nb-streak.h"
#include "play/play-fixture.h"
#include "store/store-fixture.h"

#define CODE_OF_425 "NB-014QK-BAWTN"

static PlayFixture *open_at_noon(const char *mode)
{
    PlayFixture *fixture = play_fixture_new(1, NULL);

    g_setenv("TZ", "UTC", TRUE);
    fake_time_set_real(1798200000); /* 2026-12-25 */
    play_fixture_enter(fixture, mode, 3);
    return fixture;
}

static void come_back(PlayFixture *fixture, const char *mode, GTimeSpan later)
{
    play_fixture_kill(fixture);
    fake_time_advance(later);
    play_fixture_enter(fixture, mode, 3);
}

static const NbGameState *in_hand(const PlayFixture *fixture)
{
    return nb_game_peek_state(play_fixture_get_game(fixture));
}

/* The numbers after the secret, and last the secret itself. */
static void win_in(const PlayFixture *fixture, guint attempts)
{
    const NbRules rules = in_hand(fixture)->rules;
    const guint secret = nb_code_index(rules, nb_game_state_get_side(in_hand(fixture), 0)->secret);

    for (guint left = attempts; left > 0; left--) {
        const NbCode guess = nb_code_at(rules, (secret + left - 1) % nb_rules_count_codes(rules));

        g_assert_true(nb_game_model_guess_code(play_fixture_get_model(fixture), guess, NULL));
    }
}

static gboolean is_best(PlayFixture *fixture, guint length, guint attempts)
{
    play_fixture_deal(fixture, length, NULL);
    win_in(fixture, attempts);
    return nb_property_get_flag(fixture->manager, "is-best");
}

static void test_a_best_beats_every_run(void)
{
    g_autoptr(PlayFixture) fixture = open_at_noon("solo");

    g_assert_false(is_best(fixture, 3, 4));
    g_assert_true(is_best(fixture, 3, 3));
    come_back(fixture, "solo", 0);
    g_assert_false(is_best(fixture, 3, 7));
    g_assert_false(is_best(fixture, 3, 6));
    g_assert_false(is_best(fixture, 3, 3));
    g_assert_false(is_best(fixture, 4, 2));
    nb_game_manager_clear_records(fixture->manager);
    g_assert_true(is_best(fixture, 3, 2));
    g_assert_true(nb_game_manager_erase(fixture->manager, NB_ERASE_GAMES_AND_PROGRESS, NULL));
    come_back(fixture, "solo", 0);
    g_assert_false(is_best(fixture, 3, 1));
}

static void assert_replay_is_practice(PlayFixture *fixture, const char *code)
{
    come_back(fixture, "challenge", 0);
    play_fixture_deal(fixture, 3, code);
    win_in(fixture, 1);
    g_assert_true(in_hand(fixture)->is_practice);
    g_assert_null(strstr(nb_property_get_text(fixture->manager, "share-text"), "I got it"));
}

static void test_a_challenge_given_up(void)
{
    g_autoptr(PlayFixture) fixture = open_at_noon("challenge");

    play_fixture_deal(fixture, 3, CODE_OF_425);
    play_guesses(play_fixture_get_model(fixture), "789");
    nb_game_give_up(play_fixture_get_game(fixture));
    assert_replay_is_practice(fixture, CODE_OF_425);
}

static void test_a_challenge_started_afresh(void)
{
    g_autoptr(PlayFixture) fixture = open_at_noon("challenge");

    play_fixture_deal(fixture, 3, CODE_OF_425);
    play_guesses(play_fixture_get_model(fixture), "789");
    come_back(fixture, "challenge", 0);
    g_assert_false(in_hand(fixture)->is_practice);
    g_assert_true(nb_game_manager_start_afresh(fixture->manager));
    assert_replay_is_practice(fixture, CODE_OF_425);
}

static void test_a_challenge_made_or_passed_on(void)
{
    g_autoptr(PlayFixture) fixture = open_at_noon("solo");
    g_autofree char *message = NULL;

    win_in(fixture, 2);
    message = g_strdup(nb_property_get_text(fixture->manager, "share-text"));
    nb_game_manager_note_shared(fixture->manager);
    nb_game_manager_note_known(fixture->manager, CODE_OF_425);
    assert_replay_is_practice(fixture, message);
    assert_replay_is_practice(fixture, CODE_OF_425);
}

static void test_a_challenge_only_looked_at_still_counts(void)
{
    g_autoptr(PlayFixture) fixture = open_at_noon("challenge");

    play_fixture_deal(fixture, 3, CODE_OF_425);
    nb_game_manager_note_shared(fixture->manager);
    play_fixture_deal(fixture, 3, NULL);
    play_fixture_deal(fixture, 3, CODE_OF_425);
    g_assert_false(in_hand(fixture)->is_practice);
}

static guint count_streak(const PlayFixture *fixture)
{
    return nb_daily_count_streak(
        (NbDailyTries){nb_game_manager_get_context(fixture->manager)->progress, 3},
        nb_day_today(&fake_time));
}

static PlayFixture *win_five_days(gboolean keeps_career)
{
    PlayFixture *fixture = open_at_noon("solo");

    fixture->keeps_career = keeps_career;
    for (guint day = 0; day < 5; day++) {
        come_back(fixture, "daily", G_TIME_SPAN_DAY);
        win_in(fixture, 2);
    }
    return fixture;
}

static void test_a_streak_needs_no_career(void)
{
    g_autoptr(PlayFixture) fixture = win_five_days(FALSE);

    g_assert_true(
        g_str_has_suffix(nb_property_get_text(fixture->manager, "caption"), "Won 5 days in a row"));
    g_assert_cmpuint(count_career(fixture->path), ==, 0);
}

static void test_erasing_only_the_games_keeps_it(void)
{
    g_autoptr(PlayFixture) fixture = win_five_days(TRUE);

    g_assert_true(nb_game_manager_erase(fixture->manager, NB_ERASE_GAMES, NULL));
    come_back(fixture, "daily", 0);
    g_assert_cmpuint(count_career(fixture->path), ==, 0);
    g_assert_cmpuint(count_streak(fixture), ==, 5);
}

static void test_erasing_all_grants_no_second_try(void)
{
    g_autoptr(PlayFixture) fixture = win_five_days(FALSE);

    g_assert_true(nb_game_manager_erase(fixture->manager, NB_ERASE_GAMES_AND_PROGRESS, NULL));
    come_back(fixture, "daily", 0);
    g_assert_cmpuint(count_streak(fixture), ==, 0);
    play_fixture_deal(fixture, 3, NULL);
    g_assert_true(in_hand(fixture)->is_practice);
}

/* As a file from before there was progress: the games, and nothing else. */
static void test_an_earlier_career_is_caught_up_with(void)
{
    g_autoptr(PlayFixture) fixture = win_five_days(TRUE);

    play_fixture_enter(fixture, "challenge", 3);
    play_fixture_deal(fixture, 3, CODE_OF_425);
    win_in(fixture, 3);
    nb_progress_clear(nb_game_manager_get_context(fixture->manager)->progress, "");
    nb_store_flush(nb_game_manager_get_store(fixture->manager));
    come_back(fixture, "challenge", 0);
    g_assert_cmpuint(count_streak(fixture), ==, 5);
    g_assert_true(is_best(fixture, 3, 2));
    assert_replay_is_practice(fixture, CODE_OF_425);
}

/* With no progress beside it, as in a file of an earlier format. */
static char *plant_career_with_best(const PlayFixture *fixture, const char *suffix)
{
    g_autoptr(NbGameState) best = sample_game("solo", "713", "123 713");
    char *path = g_strconcat(fixture->path, suffix, NULL);

    plant_game(path, best);
    return path;
}

static void test_a_backup_is_caught_up_with(void)
{
    g_autoptr(PlayFixture) fixture = open_at_noon("solo");
    g_autofree char *path = plant_career_with_best(fixture, "-backup");
    g_autoptr(GBytes) backup = read_file(path);

    g_assert_false(is_best(fixture, 3, 6));
    write_file(fixture->path, backup);
    g_assert_false(is_best(fixture, 3, 4));
    g_assert_true(is_best(fixture, 3, 1));
}

static void test_damage_cuts_no_catching_up_short(void)
{
    g_autoptr(PlayFixture) fixture = open_at_noon("solo");
    g_autoptr(NbGameState) worse = sample_game("solo", "713", "123 456 789 135 713");
    g_autoptr(NbGameState) spoilt = sample_game("solo", "713", "123 456 713");

    plant_game(fixture->path, worse);
    plant_game(fixture->path, spoilt);
    g_free(plant_career_with_best(fixture, ""));
    run_bare_sql(fixture->path, "UPDATE games SET date = 1 WHERE serial = 2");
    come_back(fixture, "solo", 0);
    g_assert_false(is_best(fixture, 3, 4));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/progress/best", test_a_best_beats_every_run);
    g_test_add_func("/progress/challenge/given-up", test_a_challenge_given_up);
    g_test_add_func("/progress/challenge/started-afresh", test_a_challenge_started_afresh);
    g_test_add_func("/progress/challenge/made-or-passed-on", test_a_challenge_made_or_passed_on);
    g_test_add_func("/progress/challenge/looked-at", test_a_challenge_only_looked_at_still_counts);
    g_test_add_func("/progress/streak", test_a_streak_needs_no_career);
    g_test_add_func("/progress/erasing/games", test_erasing_only_the_games_keeps_it);
    g_test_add_func("/progress/erasing/all", test_erasing_all_grants_no_second_try);
    g_test_add_func("/progress/earlier-career/at-launch", test_an_earlier_career_is_caught_up_with);
    g_test_add_func("/progress/earlier-career/backup", test_a_backup_is_caught_up_with);
    g_test_add_func("/progress/earlier-career/damaged", test_damage_cuts_no_catching_up_short);
    return g_test_run();
}
