/* An unfinished game comes back, a later launch's options are met, and the player hears of whatever
 * keeps a game from being saved. */
#include "gui/stored.h"
#include "gui/widgets.h"
#include "store/store-fixture.h"
#include "support/programs.h"

#define RESUMED "하던 게임을 이어서 합니다."
#define NOT_SAVED "게임이 저장되지 않고 있습니다."
#define PLAY_UNSAVED "아무것도 저장하지 않고"

static NbGameState *game_in_hand(const WindowFixture *fixture)
{
    return nb_game_dup_state(nb_game_manager_get_game(window_manager(fixture)));
}

static guint count_records(const WindowFixture *fixture)
{
    return g_list_model_get_n_items(
        G_LIST_MODEL(nb_game_manager_get_records(window_manager(fixture))));
}

static WindowFixture *resume(const char *options)
{
    store_game("713", "123 456");
    return window_open(options);
}

static void quit_unasked(const WindowFixture *fixture)
{
    window_act(fixture, "app.quit");
    g_assert_null(fixture->window);
}

static void test_everything_comes_back(void)
{
    g_autoptr(WindowFixture) fixture = resume("");
    g_autoptr(NbGameState) before = NULL;
    g_autoptr(NbGameState) after = NULL;

    window_enter(fixture, "178");
    window_act(fixture, "win.mark(4)");
    window_act(fixture, "win.coach");
    nb_game_manager_set_pause(window_manager(fixture), NB_PAUSE_NONE);
    WAIT_UNTIL(nb_clock_read(nb_game_get_clock(NB_GAME(window_model(fixture)))) >
               G_USEC_PER_SEC / 4);
    quit_unasked(fixture);
    before = game_in_hand(fixture);
    window_relaunch(fixture, "");
    after = game_in_hand(fixture);
    g_assert_cmpint(after->elapsed, >=, before->elapsed - G_USEC_PER_SEC / 10); /* unsaved */
    after->elapsed = before->elapsed;
    assert_same_game(after, before);
    g_assert_true(nb_game_state_is_coached(after));
    g_assert_cmpint(nb_game_model_get_notes(window_model(fixture))->marks[4], ==, NB_MARK_OUT);
}

static void test_ready_to_play_under_a_line(void)
{
    g_autoptr(WindowFixture) fixture = resume("");

    assert_shows(fixture, RESUMED);
    assert_spoken(fixture, RESUMED);
    g_assert_true(GTK_IS_TEXT(gtk_window_get_focus(GTK_WINDOW(fixture->window))));
    window_act(fixture, "win.mark(4)");
    assert_shows(fixture, RESUMED);
    window_enter(fixture, "178");
    assert_hides(fixture, RESUMED);
    window_enter(fixture, "713");
    assert_shows(fixture, "시도 횟수 - 4");
}

static void test_starting_afresh_leaves_no_record(void)
{
    g_autoptr(WindowFixture) fixture = resume("");

    g_settings_set_boolean(fixture->settings, "keep-records", TRUE);
    gtk_widget_grab_focus(find_button(fixture->window, "새로 시작"));
    window_click(fixture, "새로 시작");
    assert_hides(fixture, RESUMED);
    g_assert_true(GTK_IS_TEXT(gtk_window_get_focus(GTK_WINDOW(fixture->window))));
    g_assert_cmpuint(count_records(fixture) + count_career(stored_path()), ==, 0);
    window_relaunch(fixture, "");
    g_assert_cmpuint(nb_game_model_get_attempts(window_model(fixture)), ==, 0);
}

static void test_other_rules_ask_first(void)
{
    g_autoptr(WindowFixture) fixture = resume("--digits 4");

    assert_shows(fixture, "하던 3자리 게임을 포기하고 4자리 게임을 새로 시작할까요?");
    window_click(fixture, "계속하기");
    g_assert_cmpuint(nb_game_model_get_attempts(window_model(fixture)), ==, 2);
    window_relaunch(fixture, "--zero");
    assert_shows(fixture, "3자리 (0 포함) 게임을 새로");
    window_relaunch(fixture, "--digits 3");
    assert_shows(fixture, RESUMED);
}

static void test_other_rules_last_but_change_no_setting(void)
{
    g_autoptr(WindowFixture) fixture = resume("--digits 4");

    window_click(fixture, "새 게임");
    g_assert_cmpuint(count_records(fixture), ==, 1);
    window_act(fixture, "win.new-game");
    g_assert_cmpuint(nb_game_get_rules(NB_GAME(window_model(fixture))).length, ==, 4);
    g_assert_cmpint(g_settings_get_int(fixture->settings, "digits"), ==, 3);
}

static void test_mere_notes_give_way_to_other_rules(void)
{
    g_autoptr(WindowFixture) fixture = window_open("");

    window_act(fixture, "win.mark(4)");
    window_relaunch(fixture, "");
    g_assert_cmpint(nb_game_model_get_notes(window_model(fixture))->marks[4], ==, NB_MARK_OUT);
    window_relaunch(fixture, "--digits 5");
    g_assert_true(window_top(fixture) == fixture->window);
    g_assert_cmpuint(nb_game_get_rules(NB_GAME(window_model(fixture))).length, ==, 5);
}

static void test_given_secrets_leave_the_file_alone(void)
{
    g_autoptr(WindowFixture) fixture = resume("--secret 425");
    g_autoptr(GBytes) before = read_file(stored_path());
    g_autoptr(GBytes) after = NULL;

    g_settings_set_boolean(fixture->settings, "keep-records", TRUE);
    assert_hides(fixture, RESUMED);
    window_play(fixture, "425 1");
    window_act(fixture, "win.mark(4)");
    window_relaunch(fixture, "--secret 425");
    after = read_file(stored_path());
    g_assert_true(g_bytes_equal(before, after));
}

static void launch_again(const WindowFixture *fixture, const char *options)
{
    g_auto(GStrv) argv = cli_command_line(options);

    g_assert_true(nb_application_take_launch(fixture->application, argv, NULL));
    settle();
}

static void assert_in_play(const WindowFixture *fixture, const char *mode, NbRules rules,
                           guint attempts)
{
    g_autoptr(NbGameState) game = game_in_hand(fixture);

    g_assert_cmpstr(game->mode, ==, mode);
    g_assert_true(nb_rules_equal(game->rules, rules));
    g_assert_cmpuint(nb_game_state_count_attempts(game), ==, attempts);
}

static void test_handed_options_simply_apply(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--mode puzzle");
    g_autoptr(GVariant) digits = NULL;
    g_autoptr(GVariant) zero = NULL;

    window_act(fixture, "win.records");
    launch_again(fixture, "--digits 4");
    g_assert_true(window_top(fixture) == fixture->window);
    assert_in_play(fixture, "puzzle", (NbRules){4, FALSE}, 0);
    launch_again(fixture, "--mode solo --zero --digits 5");
    window_act(fixture, "win.new-game");
    assert_in_play(fixture, "solo", (NbRules){5, TRUE}, 0);
    digits = g_settings_get_user_value(fixture->settings, "digits");
    zero = g_settings_get_user_value(fixture->settings, "allow-zero");
    g_assert_true(digits == NULL && zero == NULL);
}

static void test_handed_rules_ask_first(void)
{
    g_autoptr(WindowFixture) fixture = resume("");

    launch_again(fixture, "--digits 3 --mode solo");
    g_assert_true(window_top(fixture) == fixture->window);
    launch_again(fixture, "--digits 4");
    launch_again(fixture, "--digits 5");
    assert_shows(fixture, "하던 3자리 게임을 포기하고 5자리");
    window_click(fixture, "계속하기");
    g_assert_true(window_top(fixture) == fixture->window);
    g_assert_cmpuint(nb_game_manager_next_rules(window_manager(fixture)).length, ==, 3);
    launch_again(fixture, "--mode daily --digits 4");
    assert_in_play(fixture, "daily", (NbRules){4, FALSE}, 0);
    launch_again(fixture, "--mode solo --digits 5");
    assert_in_play(fixture, "solo", (NbRules){3, FALSE}, 2);
    window_click(fixture, "새 게임");
    assert_in_play(fixture, "solo", (NbRules){5, FALSE}, 0);
    g_assert_cmpuint(count_records(fixture), ==, 1);
}

static void test_a_question_never_outlives_its_game(void)
{
    g_autoptr(WindowFixture) fixture = resume("");

    window_act(fixture, "win.give-up");
    launch_again(fixture, "");
    assert_shows(fixture, "포기하고 정답을 볼까요?");
    launch_again(fixture, "--mode daily");
    g_assert_true(window_top(fixture) == fixture->window);
    g_assert_true(GTK_IS_TEXT(gtk_window_get_focus(GTK_WINDOW(fixture->window))));
    launch_again(fixture, "--mode solo");
    assert_in_play(fixture, "solo", (NbRules){3, FALSE}, 2);
}

static void test_another_language_needs_a_restart(void)
{
    g_autoptr(WindowFixture) fixture = window_open("");
    g_auto(GStrv) help = cli_command_line("--help");

    launch_again(fixture, "--lang ko");
    g_assert_false(nb_application_take_launch(fixture->application, help, NULL));
    g_assert_true(window_top(fixture) == fixture->window);
    launch_again(fixture, "--lang en --digits 4");
    assert_shows(fixture, "--lang en");
    assert_in_play(fixture, "solo", (NbRules){4, FALSE}, 0);
}

static void test_a_program_out_of_reach_is_told_before_play(void)
{
    NbStore *first = nb_store_new(stored_path(), &nb_system_time);
    g_autoptr(WindowFixture) fixture = window_open("");

    assert_shows(fixture, "다른 숫자 야구 창");
    window_click(fixture, "종료");
    g_assert_null(fixture->window);
    window_relaunch(fixture, "");
    g_object_unref(first);
    launch_again(fixture, "--digits 4");
    assert_shows(fixture, PLAY_UNSAVED);
    window_click(fixture, "저장하지 않고 하기");
    assert_in_play(fixture, "solo", (NbRules){4, FALSE}, 0);
    window_act(fixture, "win.mark(4)");
    window_relaunch(fixture, "");
    assert_hides(fixture, PLAY_UNSAVED);
    g_assert_false(g_file_test(stored_path(), G_FILE_TEST_EXISTS));
}

static sqlite3 *lock_file(void)
{
    sqlite3 *db = nb_sql_open(stored_path(), SQLITE_OPEN_READWRITE, NULL);

    g_assert_true(nb_sql_run(db, "BEGIN EXCLUSIVE", NULL));
    return db;
}

static void test_trouble_is_told_once_and_quitting_asks(void)
{
    g_autoptr(WindowFixture) fixture = resume("");
    g_autoptr(sqlite3) lock = lock_file();

    window_enter(fixture, "178");
    assert_shows(fixture, "잠가");
    assert_spoken(fixture, NOT_SAVED);
    window_click(fixture, "확인");
    window_enter(fixture, "179");
    assert_hides(fixture, NOT_SAVED);
    window_act(fixture, "app.quit");
    assert_shows(fixture, "하던 게임이 사라집니다");
    assert_shows(fixture, "잠가");
    window_click(fixture, "계속하기");
    window_enter(fixture, "713");
    window_act(fixture, "app.quit");
    assert_shows(fixture, "최근 진행 상황이 사라집니다");
}

static void test_lessons_move_once_they_are_safe(void)
{
    g_autoptr(WindowFixture) fixture = window_open("");
    g_auto(GStrv) left = NULL;

    g_settings_set_strv(fixture->settings, "lessons-done", WORDS("cross-out", "unknown"));
    window_relaunch(fixture, "--secret 713");
    window_relaunch(fixture, "");
    left = g_settings_get_strv(fixture->settings, "lessons-done");
    g_assert_null(left[0]);
    window_relaunch(fixture, "--mode lesson");
    assert_shows(fixture, "1개를 마쳤습니다.");
}

static void test_saving_resumes(void)
{
    g_autoptr(WindowFixture) fixture = resume("");
    sqlite3 *lock = lock_file();

    window_enter(fixture, "178");
    assert_shows(fixture, NOT_SAVED);
    sqlite3_close(lock);
    window_enter(fixture, "179");
    assert_hides(fixture, NOT_SAVED);
    assert_spoken(fixture, "다시 저장");
    window_relaunch(fixture, "");
    g_assert_cmpuint(nb_game_model_get_attempts(window_model(fixture)), ==, 4);
}

static void test_damage_is_told_with_the_place(void)
{
    g_autoptr(WindowFixture) fixture = window_open("");
    const char *aside = NULL;
    g_autofree char *contents = NULL;

    window_find_stored(fixture, "damaged");
    aside = nb_store_get_set_aside_path(nb_game_manager_get_store(window_manager(fixture)));
    assert_shows(fixture, aside);
    g_assert_true(g_file_get_contents(aside, &contents, NULL, NULL));
    g_assert_cmpstr(contents, ==, "junk");
    window_click(fixture, "확인");
    window_act(fixture, "win.mark(4)");
    window_relaunch(fixture, "");
    g_assert_true(window_top(fixture) == fixture->window);
    g_assert_cmpint(nb_game_model_get_notes(window_model(fixture))->marks[4], ==, NB_MARK_OUT);
}

static void add_launch_tests(void)
{
    g_test_add_func("/launch/options-simply-apply", test_handed_options_simply_apply);
    g_test_add_func("/launch/rules-ask-first", test_handed_rules_ask_first);
    g_test_add_func("/launch/open-question", test_a_question_never_outlives_its_game);
    g_test_add_func("/launch/another-language", test_another_language_needs_a_restart);
    g_test_add_func("/launch/out-of-reach", test_a_program_out_of_reach_is_told_before_play);
}

int main(int argc, char **argv)
{
    window_init(&argc, &argv);
    g_test_add_func("/resume/everything-comes-back", test_everything_comes_back);
    g_test_add_func("/resume/ready-to-play-under-a-line", test_ready_to_play_under_a_line);
    g_test_add_func("/resume/starting-afresh-leaves-no-record",
                    test_starting_afresh_leaves_no_record);
    g_test_add_func("/resume/other-rules-ask-first", test_other_rules_ask_first);
    g_test_add_func("/resume/other-rules-last-but-change-no-setting",
                    test_other_rules_last_but_change_no_setting);
    g_test_add_func("/resume/mere-notes-give-way-to-other-rules",
                    test_mere_notes_give_way_to_other_rules);
    g_test_add_func("/resume/given-secrets-leave-the-file-alone",
                    test_given_secrets_leave_the_file_alone);
    g_test_add_func("/resume/trouble-is-told-once-and-quitting-asks",
                    test_trouble_is_told_once_and_quitting_asks);
    g_test_add_func("/resume/saving-resumes", test_saving_resumes);
    g_test_add_func("/resume/damage-is-told-with-the-place", test_damage_is_told_with_the_place);
    g_test_add_func("/resume/lessons-move", test_lessons_move_once_they_are_safe);
    add_launch_tests();
    return window_run();
}
