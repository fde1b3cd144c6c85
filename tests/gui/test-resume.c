/* An unfinished game comes back, and the player hears of whatever keeps it from being saved. */
#include "gui/stored.h"
#include "gui/widgets.h"
#include "store/desk.h"

#define RESUMED "하던 게임을 이어서 합니다."
#define NOT_SAVED "게임이 저장되지 않고 있습니다."

static NbLobby *lobby_of(const Stage *stage)
{
    return nb_application_get_lobby(stage->application);
}

static NbGameState *game_in_hand(const Stage *stage)
{
    return nb_match_snapshot(nb_lobby_get_match(lobby_of(stage)));
}

static guint count_records(const Stage *stage)
{
    return g_list_model_get_n_items(G_LIST_MODEL(nb_lobby_get_records(lobby_of(stage))));
}

static Stage *resume(const char *options)
{
    store_game("713", "123 456");
    return stage_open(options);
}

static void quit_unasked(const Stage *stage)
{
    stage_act(stage, "app.quit");
    g_assert_null(stage->window);
}

static void test_everything_comes_back(void)
{
    g_autoptr(Stage) stage = resume("");
    g_autoptr(NbGameState) before = NULL;
    g_autoptr(NbGameState) after = NULL;

    stage_enter(stage, "178");
    stage_act(stage, "win.mark(4)");
    stage_act(stage, "win.coach");
    nb_lobby_set_paused(lobby_of(stage), FALSE);
    WAIT_UNTIL(nb_clock_read(nb_game_model_get_clock(stage_model(stage))) > G_USEC_PER_SEC / 4);
    quit_unasked(stage);
    before = game_in_hand(stage);
    stage_relaunch(stage, "");
    after = game_in_hand(stage);
    g_assert_cmpint(after->elapsed, >=, before->elapsed);
    after->elapsed = before->elapsed;
    assert_same_game(after, before);
    g_assert_true(nb_game_state_is_coached(after));
    g_assert_cmpint(nb_game_model_get_mark(stage_model(stage), 4), ==, NB_MARK_OUT);
}

static void test_ready_to_play_under_a_line(void)
{
    g_autoptr(Stage) stage = resume("");

    assert_shows(stage, RESUMED);
    assert_spoken(stage, RESUMED);
    g_assert_true(GTK_IS_TEXT(gtk_window_get_focus(GTK_WINDOW(stage->window))));
    stage_act(stage, "win.mark(4)");
    assert_shows(stage, RESUMED);
    stage_enter(stage, "178");
    assert_hides(stage, RESUMED);
    stage_enter(stage, "713");
    assert_shows(stage, "4번 만에");
}

static void test_a_finished_game_never_comes_back(void)
{
    g_autoptr(Stage) stage = resume("");

    stage_enter(stage, "713");
    stage_relaunch(stage, "");
    assert_hides(stage, RESUMED);
    g_assert_cmpuint(nb_game_model_get_attempts(stage_model(stage)), ==, 0);
    g_assert_cmpuint(count_career(stored_path()), ==, 0);
}

static void test_starting_afresh_leaves_no_record(void)
{
    g_autoptr(Stage) stage = resume("");

    g_settings_set_boolean(stage->settings, "keep-records", TRUE);
    gtk_widget_grab_focus(find_button(stage->window, "새로 시작"));
    stage_click(stage, "새로 시작");
    assert_hides(stage, RESUMED);
    g_assert_true(GTK_IS_TEXT(gtk_window_get_focus(GTK_WINDOW(stage->window))));
    g_assert_cmpuint(count_records(stage) + count_career(stored_path()), ==, 0);
    stage_relaunch(stage, "");
    g_assert_cmpuint(nb_game_model_get_attempts(stage_model(stage)), ==, 0);
}

static void test_other_rules_ask_first(void)
{
    g_autoptr(Stage) stage = resume("--digits 4");

    assert_shows(stage, "하던 3자리 게임을 포기하고 4자리 게임을 새로 시작할까요?");
    stage_click(stage, "계속하기");
    g_assert_cmpuint(nb_game_model_get_attempts(stage_model(stage)), ==, 2);
    stage_relaunch(stage, "--zero");
    assert_shows(stage, "3자리 (0 포함) 게임을 새로");
    stage_relaunch(stage, "--digits 3");
    assert_shows(stage, RESUMED);
}

static void test_other_rules_last_but_change_no_setting(void)
{
    g_autoptr(Stage) stage = resume("--digits 4");

    stage_click(stage, "새 게임");
    g_assert_cmpuint(count_records(stage), ==, 1);
    stage_act(stage, "win.new-game");
    g_assert_cmpuint(nb_game_model_get_rules(stage_model(stage)).length, ==, 4);
    g_assert_cmpint(g_settings_get_int(stage->settings, "digits"), ==, 3);
}

static void test_mere_notes_give_way_to_other_rules(void)
{
    g_autoptr(Stage) stage = stage_open("");

    stage_act(stage, "win.mark(4)");
    stage_relaunch(stage, "");
    g_assert_cmpint(nb_game_model_get_mark(stage_model(stage), 4), ==, NB_MARK_OUT);
    stage_relaunch(stage, "--digits 5");
    g_assert_true(stage_top(stage) == stage->window);
    g_assert_cmpuint(nb_game_model_get_rules(stage_model(stage)).length, ==, 5);
}

static void test_given_secrets_leave_the_file_alone(void)
{
    g_autoptr(Stage) stage = resume("--secret 425");
    g_autoptr(GBytes) before = read_file(stored_path());
    g_autoptr(GBytes) after = NULL;

    g_settings_set_boolean(stage->settings, "keep-records", TRUE);
    assert_hides(stage, RESUMED);
    stage_play(stage, "425 1");
    stage_act(stage, "win.mark(4)");
    stage_relaunch(stage, "--secret 425");
    after = read_file(stored_path());
    g_assert_true(g_bytes_equal(before, after));
}

static void test_a_second_program_plays_unsaved(void)
{
    g_autoptr(NbStore) first = nb_store_new(stored_path(), &nb_system_time);
    g_autoptr(NbGameState) its_game = sample_game("solo", "713", "123");
    g_autoptr(Stage) stage = NULL;

    nb_store_save(first, its_game, FALSE);
    stage = stage_open("--digits 5 --zero");
    assert_shows(stage, NOT_SAVED);
    assert_hides(stage, RESUMED);
    stage_click(stage, "확인");
    stage_act(stage, "win.mark(4)");
    assert_hides(stage, NOT_SAVED);
    assert_resumes(first, "solo", its_game);
}

static sqlite3 *lock_file(void)
{
    sqlite3 *db = nb_sql_open(stored_path(), SQLITE_OPEN_READWRITE, NULL);

    g_assert_true(nb_sql_run(db, "BEGIN EXCLUSIVE", NULL));
    return db;
}

static void test_trouble_is_told_once_and_quitting_asks(void)
{
    g_autoptr(Stage) stage = resume("");
    g_autoptr(sqlite3) lock = lock_file();

    stage_enter(stage, "178");
    assert_shows(stage, "잠가");
    assert_spoken(stage, NOT_SAVED);
    stage_click(stage, "확인");
    stage_enter(stage, "179");
    assert_hides(stage, NOT_SAVED);
    stage_act(stage, "app.quit");
    assert_shows(stage, "하던 게임이 사라집니다");
    assert_shows(stage, "잠가");
}

static void test_saving_resumes(void)
{
    g_autoptr(Stage) stage = resume("");
    sqlite3 *lock = lock_file();

    stage_enter(stage, "178");
    assert_shows(stage, NOT_SAVED);
    sqlite3_close(lock);
    stage_enter(stage, "179");
    assert_hides(stage, NOT_SAVED);
    assert_spoken(stage, "다시 저장");
    stage_relaunch(stage, "");
    g_assert_cmpuint(nb_game_model_get_attempts(stage_model(stage)), ==, 4);
}

static void test_damage_is_told_with_the_place(void)
{
    g_autoptr(Stage) stage = stage_open("");
    const char *aside = NULL;
    g_autofree char *contents = NULL;

    stage_find_stored(stage, "damaged");
    aside = nb_store_get_set_aside_path(nb_window_get_store(NB_WINDOW(stage->window)));
    assert_shows(stage, aside);
    g_assert_true(g_file_get_contents(aside, &contents, NULL, NULL));
    g_assert_cmpstr(contents, ==, "junk");
    stage_click(stage, "확인");
    stage_act(stage, "win.mark(4)");
    stage_relaunch(stage, "");
    g_assert_true(stage_top(stage) == stage->window);
    g_assert_cmpint(nb_game_model_get_mark(stage_model(stage), 4), ==, NB_MARK_OUT);
}

static void test_a_newer_file_is_untouched(void)
{
    g_autoptr(Stage) stage = stage_open("");
    g_autoptr(GBytes) before = NULL;
    g_autoptr(GBytes) after = NULL;

    stage_find_stored(stage, "newer");
    before = read_file(stored_path());
    assert_shows(stage, "버전");
    stage_enter(stage, "123");
    g_assert_cmpuint(nb_game_model_get_attempts(stage_model(stage)), ==, 1);
    stage_relaunch(stage, "");
    after = read_file(stored_path());
    g_assert_true(g_bytes_equal(before, after));
}

static void assert_mode_comes_back(Stage *stage, const NbMode *mode)
{
    const NbRules rules = {5, FALSE};
    g_autoptr(NbGameState) before = NULL;
    g_autoptr(NbGameState) after = NULL;

    nb_lobby_enter(lobby_of(stage), mode, rules);
    stage_act(stage, "win.mark(4)");
    before = game_in_hand(stage);
    stage_relaunch(stage, "");
    nb_lobby_enter(lobby_of(stage), mode, rules);
    after = game_in_hand(stage);
    assert_same_game(after, before);
}

static void test_each_board_keeps_its_own_game(void)
{
    g_autoptr(Stage) stage = stage_open("");

    assert_mode_comes_back(stage, nb_mode_find("daily"));
    assert_mode_comes_back(stage, nb_mode_find("puzzle"));
    assert_mode_comes_back(stage, nb_mode_find("evasive"));
}

int main(int argc, char **argv)
{
    stage_init(&argc, &argv);
    g_test_add_func("/resume/everything-comes-back", test_everything_comes_back);
    g_test_add_func("/resume/ready-to-play-under-a-line", test_ready_to_play_under_a_line);
    g_test_add_func("/resume/a-finished-game-never-comes-back",
                    test_a_finished_game_never_comes_back);
    g_test_add_func("/resume/starting-afresh-leaves-no-record",
                    test_starting_afresh_leaves_no_record);
    g_test_add_func("/resume/other-rules-ask-first", test_other_rules_ask_first);
    g_test_add_func("/resume/other-rules-last-but-change-no-setting",
                    test_other_rules_last_but_change_no_setting);
    g_test_add_func("/resume/mere-notes-give-way-to-other-rules",
                    test_mere_notes_give_way_to_other_rules);
    g_test_add_func("/resume/given-secrets-leave-the-file-alone",
                    test_given_secrets_leave_the_file_alone);
    g_test_add_func("/resume/a-second-program-plays-unsaved", test_a_second_program_plays_unsaved);
    g_test_add_func("/resume/trouble-is-told-once-and-quitting-asks",
                    test_trouble_is_told_once_and_quitting_asks);
    g_test_add_func("/resume/saving-resumes", test_saving_resumes);
    g_test_add_func("/resume/damage-is-told-with-the-place", test_damage_is_told_with_the_place);
    g_test_add_func("/resume/a-newer-file-is-untouched", test_a_newer_file_is_untouched);
    g_test_add_func("/resume/each-board-keeps-its-own-game", test_each_board_keeps_its_own_game);
    return stage_run();
}
