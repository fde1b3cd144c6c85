/* What the front ends ask of the table of modes: summaries, records' words and invitations. */
#include "modes/challenge/nb-challenge-code.h"
#include "modes/nb-record-words.h"
#include "play/play-fixture.h"

static GPtrArray *new_games(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)nb_game_state_free);
}

static NbGameState *add_duel(GPtrArray *games, const char *text, NbOutcome outcome)
{
    g_autoptr(GDateTime) date = g_date_time_new_from_unix_utc(0);
    NbGameState *game = nb_game_state_new("duel", text, (NbRules){.length = 3}, date);

    nb_game_state_finish(game, outcome, date);
    g_ptr_array_add(games, game);
    return game;
}

static void test_duel_summary(void)
{
    const NbMode *duel = nb_mode_find("duel");
    g_autoptr(GPtrArray) games = new_games();

    add_duel(games, "friend 1", NB_OUTCOME_WON);
    add_duel(games, "stranger 1", NB_OUTCOME_WON);
    assert_words(nb_mode_dup_summary(duel, games), NULL);
    add_duel(games, "ace 1", NB_OUTCOME_LOST);
    add_duel(games, "ace 2", NB_OUTCOME_GAVE_UP);
    add_duel(games, "ace 3", NB_OUTCOME_DRAWN);
    add_duel(games, "rookie 4", NB_OUTCOME_WON);
    assert_words(nb_mode_dup_summary(duel, games),
                 "Rookie Rabbit: 1 won, 0 drawn, 0 lost\nAce Owl: 0 won, 1 drawn, 2 lost");
}

static void test_record_words(void)
{
    g_autoptr(NbGameState) game = sample_game("solo", "713", "123");
    g_autoptr(GDateTime) date = g_date_time_new_utc(2026, 3, 1, 9, 5, 0);

    game->elapsed = 67 * G_TIME_SPAN_SECOND;
    nb_game_state_finish(game, NB_OUTCOME_GAVE_UP, date);
    assert_words(nb_record_words_dup_details(game, nb_code_spaced),
                 "3 digits · Secret 7 1 3 · 1:07");
    assert_words(nb_record_words_dup_date(game), "2026-03-01 09:05");
    g_assert_cmpstr(nb_record_words_get_tag(game), ==, "Gave up");
    nb_game_state_get_side(game, 0)->advice_used = 1;
    nb_game_state_get_side(game, 0)->secret = NB_CODE_UNKNOWN;
    assert_words(nb_record_words_dup_details(game, nb_code_text), "3 digits · 1:07 · Coached");
}

static void add_solo(GPtrArray *games, const char *guesses)
{
    g_ptr_array_add(games, sample_game("solo", "713", guesses));
}

static void test_plain_summary(void)
{
    g_autoptr(GPtrArray) games = new_games();

    add_solo(games, "123 713");
    add_solo(games, "123 145 671 731 713");
    assert_words(nb_mode_dup_summary(nb_mode_default(), games), "2 games · mean 3.5 · fewest 2");
}

static void test_invitations(void)
{
    g_autoptr(GError) error = NULL;
    char *choice = NULL;

    g_assert_true(nb_mode_find_invitation("try nb-014qk-bawtn!", &choice, NULL) ==
                  nb_mode_find("challenge"));
    assert_words(choice, "NB-014QK-BAWTN");
    g_assert_null(nb_mode_find_invitation("1 2 3", &choice, &error));
    g_assert_null(nb_mode_find_invitation("12a", &choice, &error));
    g_assert_no_error(error);
    g_assert_null(nb_mode_find_invitation("NB-014QK-BAWTM", &choice, &error));
    g_assert_error(error, NB_CHALLENGE_ERROR, NB_CHALLENGE_ERROR_MISTYPED);
}

static void test_progress_of_modes_not_in_play(void)
{
    g_autoptr(PlayFixture) fixture = play_fixture_new(1, "713");

    play_fixture_enter(fixture, "solo", 3);
    g_assert_false(nb_game_manager_has_progress(fixture->manager, nb_mode_default()));
    play_guesses(play_fixture_get_model(fixture), "123");
    g_assert_true(nb_game_manager_has_progress(fixture->manager, nb_mode_default()));
    play_fixture_relaunch(fixture);
    play_fixture_enter(fixture, "puzzle", 3);
    g_assert_true(nb_game_manager_has_progress(fixture->manager, nb_mode_default()));
    g_assert_false(nb_game_manager_has_progress(fixture->manager, nb_mode_find("evasive")));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/table/duel-summary", test_duel_summary);
    g_test_add_func("/table/record-words", test_record_words);
    g_test_add_func("/table/plain-summary", test_plain_summary);
    g_test_add_func("/table/invitations", test_invitations);
    g_test_add_func("/table/progress-of-modes-not-in-play", test_progress_of_modes_not_in_play);
    return g_test_run();
}
