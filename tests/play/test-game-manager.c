#include "play/play-fixture.h"
#include "store/nb-career.h"
#include "store/store-fixture.h"

static void test_table(void)
{
    g_autoptr(GString) names = g_string_new(NULL);

    for (guint i = 0; nb_mode_at(i) != NULL; i++) {
        const NbMode *mode = nb_mode_at(i);

        g_assert_true(nb_mode_find(mode->name) == mode);
        g_assert_true((mode->game == NULL) != (mode->activity == NULL));
        g_string_append_printf(names, "%s ", mode->name);
    }
    g_assert_cmpstr(
        names->str, ==,
        "solo duel reverse daily puzzle evasive challenge season practice lesson teams room ");
    g_assert_cmpstr(nb_mode_default()->name, ==, "solo");
    g_assert_null(nb_mode_find("chess"));
    g_assert_null(nb_mode_find(NULL));
}

static void test_signals(void)
{
    g_autoptr(PlayFixture) fixture = play_fixture_new(1, "425");

    play_fixture_enter(fixture, "solo", 3);
    play_guesses(play_fixture_get_model(fixture), "123");
    play_fixture_enter(fixture, "puzzle", 3);
    play_fixture_enter(fixture, "solo", 3);
    play_fixture_enter(fixture, "solo", 3);
    g_assert_cmpstr(fixture->events->str, ==, "mode dealt mode ");
    g_assert_true(play_fixture_survives_relaunch(fixture));
    g_assert_true(nb_property_get_flag(fixture->manager, "resumed"));
    play_fixture_deal(fixture, 4, NULL);
    g_assert_false(nb_property_get_flag(fixture->manager, "resumed"));
    g_assert_cmpstr(fixture->events->str, ==, "dealt ");
}

static void assert_keeps_its_game(const NbMode *mode, NbRules rules)
{
    g_autoptr(PlayFixture) fixture = play_fixture_new(2, NULL);
    g_autoptr(NbGameState) before = NULL;
    g_autoptr(NbGameState) after = NULL;

    play_fixture_enter_with(fixture, mode, rules);
    before = play_fixture_dup_state(fixture);
    for (guint i = 0; nb_mode_at(i) != NULL; i++) {
        play_fixture_enter_with(fixture, nb_mode_at(i), rules);
    }
    play_fixture_enter_with(fixture, mode, rules);
    after = play_fixture_dup_state(fixture);
    assert_same_game(before, after);
    g_assert_cmpuint(after->rules.length, ==, rules.length);
    g_assert_cmpint(play_fixture_survives_relaunch(fixture), ==, !nb_game_state_is_blank(after));
}

static void test_every_mode_keeps_its_game(void)
{
    for (guint i = 0; nb_mode_at(i) != NULL; i++) {
        for (guint length = NB_MIN_LENGTH; length <= NB_MAX_LENGTH && nb_mode_at(i)->game != NULL;
             length++) {
            assert_keeps_its_game(nb_mode_at(i), (NbRules){.length = length});
        }
    }
}

static guint length_on_return(const char *mode)
{
    g_autoptr(PlayFixture) fixture = play_fixture_new(3, NULL);
    g_autoptr(NbGameState) game = NULL;

    play_fixture_enter(fixture, mode, 3);
    play_fixture_relaunch(fixture);
    play_fixture_enter(fixture, mode, 4);
    game = play_fixture_dup_state(fixture);
    return game->rules.length;
}

static void test_untouched_game_gives_way(void)
{
    g_assert_cmpuint(length_on_return("solo"), ==, 4);
    g_assert_cmpuint(length_on_return("duel"), ==, 4);
    g_assert_cmpuint(length_on_return("reverse"), ==, 4);
    g_assert_cmpuint(length_on_return("daily"), ==, 4);
    g_assert_cmpuint(length_on_return("puzzle"), ==, 3);
    g_assert_cmpuint(length_on_return("challenge"), ==, 3);
}

static void test_only_the_mode_in_play_has_a_running_clock(void)
{
    g_autoptr(PlayFixture) fixture = play_fixture_new(4, "425");
    const NbClock *clock = NULL;

    play_fixture_enter(fixture, "solo", 3);
    play_guesses(play_fixture_get_model(fixture), "123");
    clock = nb_game_get_clock(NB_GAME(play_fixture_get_model(fixture)));
    fake_time_advance(5);
    play_fixture_enter(fixture, "evasive", 3);
    fake_time_advance(100);
    nb_game_manager_set_pause(fixture->manager, NB_PAUSE_HIDDEN);
    play_fixture_enter(fixture, "solo", 3);
    fake_time_advance(100);
    nb_game_manager_set_pause(fixture->manager, NB_PAUSE_NONE);
    fake_time_advance(2);
    g_assert_cmpint(nb_clock_read(clock), ==, 7);
}

static void test_records_are_numbered_by_mode(void)
{
    g_autoptr(PlayFixture) fixture = play_fixture_new(5, "425");
    g_autoptr(NbRecord) second = NULL;

    play_fixture_enter(fixture, "solo", 3);
    play_guesses(play_fixture_get_model(fixture), "425");
    play_fixture_enter(fixture, "evasive", 3);
    play_guesses(play_fixture_get_model(fixture), "123");
    nb_game_give_up(play_fixture_get_game(fixture));
    second = g_list_model_get_item(G_LIST_MODEL(nb_game_manager_get_records(fixture->manager)), 1);
    g_assert_cmpstr(nb_record_get_game(second)->mode, ==, "evasive");
    g_assert_cmpuint(nb_record_get_number(second), ==, 1);
    play_fixture_enter(fixture, "solo", 3);
    g_assert_false(nb_game_is_over(NB_GAME(play_fixture_get_model(fixture))));
}

static NbClue *first_turn(NbGameState *game)
{
    return &g_array_index(nb_game_state_get_side(game, 0)->turns, NbClue, 0);
}

static void falsify_result(NbGameState *game)
{
    first_turn(game)->result.balls++;
}

static void repeat_digit(NbGameState *game)
{
    first_turn(game)->guess.digits[0] = 3;
}

static void slip_in_win(NbGameState *game)
{
    *first_turn(game) = nb_clue_judge(code_of("425"), code_of("425"));
}

static void forget_secret(NbGameState *game)
{
    nb_game_state_get_side(game, 0)->secret = NB_CODE_UNKNOWN;
}

static void drop_side(NbGameState *game)
{
    g_ptr_array_set_size(game->sides, 0);
}

static void give_clue(NbGameState *game)
{
    g_array_append_vals(nb_game_state_get_side(game, 0)->given, first_turn(game), 1);
}

static void test_broken_game_is_skipped(void)
{
    void (*const tampers[])(NbGameState * game) = {
        falsify_result, repeat_digit, slip_in_win, forget_secret, drop_side, give_clue,
    };

    for (guint i = 0; i < G_N_ELEMENTS(tampers); i++) {
        g_autoptr(PlayFixture) fixture = play_fixture_new(6, "425");

        play_fixture_enter(fixture, "solo", 3);
        play_guesses(play_fixture_get_model(fixture), "123");
        tampers[i](play_fixture_get_stored(fixture));
        g_assert_false(play_fixture_survives_relaunch(fixture));
    }
}

static void test_game_of_no_length_is_skipped(void)
{
    g_autoptr(PlayFixture) fixture = play_fixture_new(6, "425");

    play_fixture_enter(fixture, "solo", 3);
    play_guesses(play_fixture_get_model(fixture), "123");
    play_fixture_relaunch(fixture);
    run_sql(fixture->path, "UPDATE games SET length = 6");
    play_fixture_enter(fixture, "solo", 3);
    g_assert_false(nb_game_has_progress(play_fixture_get_game(fixture)));
}

static void test_a_puzzles_clock_runs_from_its_clues(void)
{
    g_autoptr(PlayFixture) fixture = play_fixture_new(1, "425");
    g_autoptr(NbGameState) game = NULL;

    play_fixture_enter(fixture, "puzzle", 3);
    fake_time_advance(20 * G_TIME_SPAN_SECOND);
    play_guesses(play_fixture_get_model(fixture), "425");
    game = nb_game_dup_finished(play_fixture_get_game(fixture));
    g_assert_cmpint(game->elapsed, ==, 20 * G_TIME_SPAN_SECOND);
}

static void test_a_fresh_puzzle_can_be_given_up(void)
{
    g_autoptr(PlayFixture) fixture = play_fixture_new(1, "425");

    fixture->keeps_career = TRUE;
    play_fixture_enter(fixture, "puzzle", 3);
    g_assert_false(nb_game_has_progress(play_fixture_get_game(fixture)));
    g_assert_null(nb_game_dup_finished(play_fixture_get_game(fixture)));
    play_fixture_deal(fixture, 3, NULL);
    assert_words(play_fixture_describe_career(fixture, "puzzle"), NULL);
    nb_game_model_cycle_mark(play_fixture_get_model(fixture), 4);
    g_assert_true(nb_game_has_progress(play_fixture_get_game(fixture)));
    nb_game_give_up(play_fixture_get_game(fixture));
    assert_words(play_fixture_describe_career(fixture, "puzzle"), "1 game");
}

static void count_cb(guint *count)
{
    (*count)++;
}

static void test_a_note_notifies_nothing(void)
{
    g_autoptr(PlayFixture) fixture = play_fixture_new(1, "425");
    guint notified = 0;

    play_fixture_enter(fixture, "challenge", 3);
    play_guesses(play_fixture_get_model(fixture), "123");
    g_signal_connect_swapped(fixture->manager, "notify", G_CALLBACK(count_cb), &notified);
    nb_game_model_cycle_mark(play_fixture_get_model(fixture), 4);
    g_assert_cmpuint(notified, ==, 0);
    play_guesses(play_fixture_get_model(fixture), "425");
    g_assert_cmpuint(notified, >, 0);
}

static void wait_in(const PlayFixture *fixture, NbPause pause)
{
    nb_game_manager_set_pause(fixture->manager, pause);
    fake_time_advance(G_TIME_SPAN_MINUTE);
    nb_game_manager_set_pause(fixture->manager, NB_PAUSE_NONE);
}

static void wait_hidden(PlayFixture *fixture)
{
    wait_in(fixture, NB_PAUSE_HIDDEN);
}

static void wait_in_view(PlayFixture *fixture)
{
    wait_in(fixture, NB_PAUSE_IN_VIEW);
}

static void quit_and_resume(PlayFixture *fixture)
{
    g_assert_true(play_fixture_survives_relaunch(fixture));
}

static void wait_in_view_and_quit(PlayFixture *fixture)
{
    nb_game_manager_set_pause(fixture->manager, NB_PAUSE_IN_VIEW);
    fake_time_advance(G_TIME_SPAN_MINUTE);
    play_fixture_relaunch(fixture);
    play_fixture_enter(fixture, "puzzle", 3);
}

static void think_and_kill(PlayFixture *fixture)
{
    quit_and_resume(fixture);
    fake_time_advance(G_TIME_SPAN_MINUTE);
    play_fixture_kill(fixture);
    play_fixture_enter(fixture, "puzzle", 3);
}

static GTimeSpan best_time_after(void (*interrupt)(PlayFixture *fixture))
{
    g_autoptr(PlayFixture) fixture = play_fixture_new(1, "425");
    g_autoptr(NbCareer) career = NULL;

    fixture->keeps_career = TRUE;
    play_fixture_enter(fixture, "puzzle", 3);
    interrupt(fixture);
    fake_time_advance(2 * G_TIME_SPAN_SECOND);
    play_guesses(play_fixture_get_model(fixture), "425");
    career = nb_career_new(nb_game_manager_get_store(fixture->manager), "puzzle",
                           nb_mode_get_counting(nb_mode_find("puzzle")), NULL);
    g_assert_cmpuint(nb_career_get_summary(career, 0)->fewest_attempts, ==, 1);
    return nb_career_get_summary(career, 0)->best_time;
}

static void test_only_a_hidden_pause_keeps_the_time(void)
{
    g_assert_cmpint(best_time_after(wait_hidden), ==, 2 * G_TIME_SPAN_SECOND);
    g_assert_cmpint(best_time_after(quit_and_resume), ==, 2 * G_TIME_SPAN_SECOND);
    g_assert_cmpint(best_time_after(wait_in_view), ==, 0);
    g_assert_cmpint(best_time_after(wait_in_view_and_quit), ==, 0);
    g_assert_cmpint(best_time_after(think_and_kill), ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/game-manager/table", test_table);
    g_test_add_func("/game-manager/signals", test_signals);
    g_test_add_func("/game-manager/every-mode-keeps-its-game", test_every_mode_keeps_its_game);
    g_test_add_func("/game-manager/untouched-game-gives-way", test_untouched_game_gives_way);
    g_test_add_func("/game-manager/clock", test_only_the_mode_in_play_has_a_running_clock);
    g_test_add_func("/game-manager/records", test_records_are_numbered_by_mode);
    g_test_add_func("/game-manager/broken-game-is-skipped", test_broken_game_is_skipped);
    g_test_add_func("/game-manager/puzzle/clock", test_a_puzzles_clock_runs_from_its_clues);
    g_test_add_func("/game-manager/puzzle/giving-up", test_a_fresh_puzzle_can_be_given_up);
    g_test_add_func("/game-manager/bad-length", test_game_of_no_length_is_skipped);
    g_test_add_func("/game-manager/a-note-notifies-nothing", test_a_note_notifies_nothing);
    g_test_add_func("/game-manager/best-time", test_only_a_hidden_pause_keeps_the_time);
    return g_test_run();
}
