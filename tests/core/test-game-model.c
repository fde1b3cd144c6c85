#include "core/nb-input.h"
#include "core/nb-summary.h"
#include "support/games.h"

static void log_signal_cb(GString *log, NbGameModel *model)
{
    g_string_append_printf(log, "%s ",
                           g_signal_name(g_signal_get_invocation_hint(model)->signal_id));
}

static void log_signal_with_argument_cb(GString *log, G_GNUC_UNUSED gpointer argument,
                                        NbGameModel *model)
{
    log_signal_cb(log, model);
}

static void log_property_cb(GString *log, const GParamSpec *pspec)
{
    g_string_append_printf(log, "%s ", pspec->name);
}

static GString *log_signals(NbGameModel *model)
{
    GString *log = g_string_new(NULL);

    g_signal_connect_swapped(model, "changed", G_CALLBACK(log_signal_cb), log);
    g_signal_connect_swapped(model, "started", G_CALLBACK(log_signal_cb), log);
    g_signal_connect_swapped(model, "judged", G_CALLBACK(log_signal_with_argument_cb), log);
    g_signal_connect_swapped(model, "noted", G_CALLBACK(log_signal_cb), log);
    g_signal_connect_swapped(model, "finished", G_CALLBACK(log_signal_with_argument_cb), log);
    return log;
}

static guint count_records(NbGameModel *model)
{
    return g_list_model_get_n_items(G_LIST_MODEL(nb_game_get_records(NB_GAME(model))));
}

static void assert_heading(NbGameModel *model, guint position, const char *expected)
{
    g_autoptr(NbRecord) record =
        g_list_model_get_item(G_LIST_MODEL(nb_game_get_records(NB_GAME(model))), position);
    g_autofree char *heading = nb_record_dup_heading(record);

    g_assert_cmpstr(heading, ==, expected);
}

static void test_signals_come_in_order(void)
{
    g_autoptr(NbGameModel) model = new_game("713");
    g_autoptr(GString) log = log_signals(model);

    nb_game_model_cycle_mark(model, 4);
    play_guesses(model, "123 713");
    start_game(model, "425");
    g_assert_cmpstr(log->str, ==,
                    "changed noted changed judged changed judged finished noted changed started ");
}

static void test_properties_follow_the_game(void)
{
    g_autoptr(NbGameModel) model = new_game("7134");
    g_autoptr(GString) log = g_string_new(NULL);
    guint length = 0;
    guint attempts = 0;
    NbOutcome outcome = NB_OUTCOME_UNFINISHED;
    gboolean running = TRUE;

    g_signal_connect_swapped(model, "notify", G_CALLBACK(log_property_cb), log);
    nb_game_model_cycle_mark(model, 4);
    g_assert_cmpstr(log->str, ==, "");
    play_guesses(model, "1234 5678 7134");
    g_object_get(model, "length", &length, "attempts", &attempts, "outcome", &outcome,
                 "clock-running", &running, NULL);
    g_assert_cmpstr(log->str, ==,
                    "last-turn inning attempts turn-count has-progress can-give-up clock-running "
                    "last-turn inning attempts turn-count won secret last-turn attempts turn-count "
                    "outcome has-progress can-give-up clock-running ");
    g_assert_cmpuint(length, ==, 4);
    g_assert_cmpuint(attempts, ==, 3);
    g_assert_cmpint(outcome, ==, NB_OUTCOME_WON);
    g_assert_false(running);
}

static void assert_refused(NbGameModel *model, const char *text, GQuark domain, int code)
{
    const guint attempts = nb_game_model_get_attempts(model);
    g_autoptr(GString) log = log_signals(model);
    g_autoptr(GError) error = NULL;

    g_assert_false(nb_game_model_guess(model, text, &error));
    g_assert_error(error, domain, code);
    g_assert_cmpuint(nb_game_model_get_attempts(model), ==, attempts);
    g_assert_cmpstr(log->str, ==, "");
    g_signal_handlers_disconnect_by_data(model, log);
}

static void test_refusal_changes_nothing(void)
{
    g_autoptr(NbGameModel) model = new_game("713");

    play_guesses(model, "123");
    assert_refused(model, "1e3", NB_INPUT_ERROR, NB_INPUT_ERROR_NOT_A_NUMBER);
    assert_refused(model, "1 2 3", NB_GAME_ERROR, NB_GAME_ERROR_REPEATED);
}

static void test_attempts_do_not_rise_after_the_win(void)
{
    g_autoptr(NbGameModel) model = new_game("713");

    play_guesses(model, "713");
    assert_refused(model, "123", NB_GAME_ERROR, NB_GAME_ERROR_OVER);
    nb_game_give_up(NB_GAME(model));
    g_assert_cmpint(nb_game_get_outcome(NB_GAME(model)), ==, NB_OUTCOME_WON);
    g_assert_cmpuint(count_records(model), ==, 1);
}

static void test_secret_is_hidden_until_the_end(void)
{
    g_autoptr(NbGameModel) model = new_game("713");

    play_guesses(model, "123");
    g_assert_false(nb_code_is_known(nb_game_model_get_secret(model)));
    nb_game_give_up(NB_GAME(model));
    g_assert_true(nb_code_equal(nb_game_model_get_secret(model), code_of("713")));
}

static void test_nothing_survives_a_restart(void)
{
    g_autoptr(NbGameModel) model = new_game("713");

    nb_game_model_cycle_mark(model, 4);
    nb_game_model_count_advice(model);
    play_guesses(model, "123 713");
    start_game(model, "425");
    play_guesses(model, "713");
    g_assert_false(nb_game_is_over(NB_GAME(model)));
    g_assert_false(nb_game_model_is_coached(model));
    g_assert_cmpuint(g_list_model_get_n_items(nb_game_model_get_turns(model)), ==, 1);
    g_assert_cmpint(nb_game_model_get_notes(model)->marks[4], ==, NB_MARK_NONE);
}

static void test_each_length_keeps_its_record(void)
{
    g_autoptr(NbGameModel) model = new_game("713");

    play_guesses(model, "123 713");
    start_game(model, "1234");
    nb_game_give_up(NB_GAME(model));
    play_guesses(model, "1234");
    g_assert_cmpuint(count_records(model), ==, 2);
    assert_heading(model, 0, "Game 1 : Attempts - 2");
    assert_heading(model, 1, "Game 2 : Attempts - 1");
}

static void test_modes_are_numbered_apart(void)
{
    g_autoptr(NbGameModel) first = new_game("713");
    g_autoptr(NbGameModel) second =
        nb_game_model_new(nb_game_get_records(NB_GAME(first)), &fake_time);

    play_guesses(first, "713");
    nb_game_model_start(
        second, &(NbSetup){.rules = rules_of("425"), .secret = code_of("425"), .mode = "other"});
    play_guesses(second, "123 425");
    assert_heading(first, 1, "Game 1 : Attempts - 2");
}

static void test_clock_runs_from_the_first_guess_while_not_paused(void)
{
    g_autoptr(NbGameModel) model = new_game("713");

    fake_time_advance(G_TIME_SPAN_HOUR);
    play_guesses(model, "123");
    fake_time_advance(7 * G_TIME_SPAN_SECOND);
    nb_game_set_pause(NB_GAME(model), NB_PAUSE_HIDDEN);
    fake_time_advance(G_TIME_SPAN_HOUR);
    nb_game_set_pause(NB_GAME(model), NB_PAUSE_NONE);
    fake_time_advance(G_TIME_SPAN_MINUTE);
    play_guesses(model, "713");
    fake_time_advance(G_TIME_SPAN_HOUR);
    g_assert_cmpint(nb_clock_read(nb_game_get_clock(NB_GAME(model))), ==, 67 * G_TIME_SPAN_SECOND);
}

static void test_clock_in_words(void)
{
    g_autofree char *minutes = nb_clock_format(67 * G_TIME_SPAN_SECOND + 999999);
    g_autofree char *hours = nb_clock_format(3723 * G_TIME_SPAN_SECOND);

    g_assert_cmpstr(minutes, ==, "1:07");
    g_assert_cmpstr(hours, ==, "1:02:03");
}

static void test_marks_cycle(void)
{
    const NbMark expected[] = {NB_MARK_OUT, NB_MARK_IN, NB_MARK_NONE};
    g_autoptr(NbGameModel) model = new_game("713");

    for (gsize i = 0; i < G_N_ELEMENTS(expected); i++) {
        nb_game_model_cycle_mark(model, 9);
        nb_game_model_cycle_mark(model, 0);
        g_assert_cmpint(nb_game_model_get_notes(model)->marks[9], ==, expected[i]);
        g_assert_cmpint(nb_game_model_get_notes(model)->marks[0], ==, NB_MARK_NONE);
    }
}

static void test_inning_limit_loses_the_game(void)
{
    g_autoptr(NbGameModel) model = nb_game_model_new(NULL, &fake_time);
    const NbSetup setup = {.rules = rules_of("713"),
                           .secret = code_of("713"),
                           .policy = {.inning_limit = 2, .counts_repeats = TRUE}};

    nb_game_model_start(model, &setup);
    play_guesses(model, "123 123");
    g_assert_cmpint(nb_game_get_outcome(NB_GAME(model)), ==, NB_OUTCOME_LOST);
    nb_game_model_start(model, &setup);
    play_guesses(model, "123 713");
    g_assert_cmpint(nb_game_get_outcome(NB_GAME(model)), ==, NB_OUTCOME_WON);
}

static void test_snapshot_restores_the_whole_game(void)
{
    g_autoptr(NbGameModel) model = new_game("713");
    g_autoptr(NbGameModel) other = nb_game_model_new(NULL, &fake_time);
    g_autoptr(NbGameState) game = NULL;

    play_guesses(model, "123 456");
    nb_game_model_cycle_mark(model, 4);
    nb_game_model_count_advice(model);
    fake_time_advance(G_TIME_SPAN_MINUTE);
    game = nb_game_dup_state(NB_GAME(model));
    nb_game_model_restore(other, game, (NbGuessPolicy){0});
    g_assert_cmpint(nb_game_model_get_notes(other)->marks[4], ==, NB_MARK_OUT);
    g_assert_true(nb_game_model_is_coached(other));
    g_assert_cmpint(nb_clock_read(nb_game_get_clock(NB_GAME(other))), ==, G_TIME_SPAN_MINUTE);
    play_guesses(other, "713");
    assert_heading(other, 0, "Game 1 : Attempts - 3");
    g_assert_nonnull(nb_record_list_find(nb_game_get_records(NB_GAME(other)), game->id));
}

static void add_game(NbSummary *summary, const char *guesses)
{
    g_autoptr(NbGameModel) model = new_game("713");
    g_autoptr(NbGameState) game = NULL;

    play_guesses(model, guesses);
    nb_game_give_up(NB_GAME(model));
    game = nb_game_dup_state(NB_GAME(model));
    nb_summary_add(summary, nb_score_of(game));
}

static void test_summary_bests_are_uncoached_and_timed(void)
{
    NbSummary summary = {0};
    g_autofree char *coached = NULL;
    g_autofree char *all = NULL;

    nb_summary_add(&summary, (NbScore){.won = TRUE, .coached = TRUE, .attempts = 2});
    coached = nb_summary_describe(&summary);
    nb_summary_add(&summary, (NbScore){.won = TRUE, .attempts = 6, .elapsed = G_TIME_SPAN_MINUTE});
    nb_summary_add(&summary, (NbScore){.won = TRUE, .attempts = 7, .elapsed = 900});
    all = nb_summary_describe(&summary);
    g_assert_cmpstr(coached, ==, "1 game · mean 2.0");
    g_assert_cmpstr(all, ==, "3 games · mean 5.0 · fewest 6");
    g_assert_cmpint(summary.best_time, ==, G_TIME_SPAN_MINUTE);
}

static void test_summary_averages_wins_only(void)
{
    NbSummary summary = {0};
    g_autofree char *no_wins = NULL;
    g_autofree char *all = NULL;

    add_game(&summary, "123");
    no_wins = nb_summary_describe(&summary);
    add_game(&summary, "123 456 713");
    add_game(&summary, "123 713");
    all = nb_summary_describe(&summary);
    g_assert_cmpstr(no_wins, ==, "1 game");
    g_assert_cmpstr(all, ==, "3 games · mean 2.5 · fewest 2");
}

static void test_objects_are_finalized(void)
{
    NbGameModel *model = new_game("713");
    NbRecordList *records = g_object_ref(nb_game_get_records(NB_GAME(model)));
    NbTurn *turn = NULL;
    NbRecord *record = NULL;

    play_guesses(model, "123 713");
    turn = g_list_model_get_item(nb_game_model_get_turns(model), 0);
    record = g_list_model_get_item(G_LIST_MODEL(records), 0);
    g_assert_finalize_object(model);
    g_assert_finalize_object(turn);
    g_assert_finalize_object(records);
    g_assert_finalize_object(record);
}

static void test_withheld_hints(void)
{
    g_autoptr(NbGameModel) model = nb_game_model_new(NULL, &fake_time);
    const NbClue given = nb_clue_judge(code_of("425"), code_of("123"));
    g_autoptr(GArray) clues = NULL;
    g_autoptr(NbTurn) wrong = NULL;
    g_autofree char *words = NULL;

    nb_game_model_start(model, &(NbSetup){.rules = rules_of("425"),
                                          .secret = code_of("425"),
                                          .given = {&given, 1},
                                          .policy = {.withholds_hints = TRUE, .hinted_turns = 1}});
    play_guesses(model, "456 452 425");
    clues = nb_game_model_list_clues(model);
    wrong = g_list_model_get_item(nb_game_model_get_turns(model), 2);
    words = nb_turn_describe(wrong);
    g_assert_cmpuint(clues->len, ==, 2);
    g_assert_cmpuint(nb_game_model_count_given(model), ==, 1);
    g_assert_cmpstr(words, ==, "Inning 2, 4 5 2, Wrong answer");
    g_assert_true(nb_result_is_nothing(nb_turn_get_clue(wrong).result));
    g_assert_cmpint(nb_game_get_outcome(NB_GAME(model)), ==, NB_OUTCOME_WON);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/game-model/signals-come-in-order", test_signals_come_in_order);
    g_test_add_func("/game-model/properties-follow-the-game", test_properties_follow_the_game);
    g_test_add_func("/game-model/refusal-changes-nothing", test_refusal_changes_nothing);
    g_test_add_func("/game-model/attempts-do-not-rise-after-the-win",
                    test_attempts_do_not_rise_after_the_win);
    g_test_add_func("/game-model/secret-is-hidden-until-the-end",
                    test_secret_is_hidden_until_the_end);
    g_test_add_func("/game-model/nothing-survives-a-restart", test_nothing_survives_a_restart);
    g_test_add_func("/game-model/each-length-keeps-its-record", test_each_length_keeps_its_record);
    g_test_add_func("/game-model/modes-are-numbered-apart", test_modes_are_numbered_apart);
    g_test_add_func("/game-model/clock-runs-from-the-first-guess-while-not-paused",
                    test_clock_runs_from_the_first_guess_while_not_paused);
    g_test_add_func("/game-model/clock-in-words", test_clock_in_words);
    g_test_add_func("/game-model/marks-cycle", test_marks_cycle);
    g_test_add_func("/game-model/inning-limit-loses-the-game", test_inning_limit_loses_the_game);
    g_test_add_func("/game-model/snapshot-restores-the-whole-game",
                    test_snapshot_restores_the_whole_game);
    g_test_add_func("/game-model/summary-averages-wins-only", test_summary_averages_wins_only);
    g_test_add_func("/game-model/objects-are-finalized", test_objects_are_finalized);
    g_test_add_func("/game-model/summary-bests", test_summary_bests_are_uncoached_and_timed);
    g_test_add_func("/game-model/withheld-hints", test_withheld_hints);
    return g_test_run();
}
