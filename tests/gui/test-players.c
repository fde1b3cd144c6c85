#include "gui/keyboard.h"
#include "gui/modes.h"
#include "gui/stored.h"
#include "gui/widgets.h"
#include "store/store-fixture.h"
#include "support/programs.h"

static void assert_up(const WindowFixture *fixture, const char *name)
{
    g_assert_cmpstr(nb_players_get_card(nb_window_get_players(NB_WINDOW(fixture->window))).name, ==,
                    name);
}

static void win(const WindowFixture *fixture)
{
    window_enter(fixture, window_secret(fixture, 0).str);
    window_act(fixture, "win.new-game");
}

static void register_as(const WindowFixture *fixture, const char *name)
{
    window_act(fixture, "win.register");
    window_enter_name(fixture, name);
}

static void test_switching_loses_nothing_and_is_remembered(void)
{
    g_autoptr(WindowFixture) fixture = window_open("");

    win(fixture);
    window_miss(fixture, 2);
    register_as(fixture, "<b>_민수&");
    window_click(fixture, "아니요, 새로 시작");
    assert_spoken(fixture, "<b>_민수& 차례입니다.");
    g_assert_cmpuint(nb_game_model_get_attempts(window_model(fixture)), ==, 0);
    window_click(fixture, "선수, <b>_민수&, 등번호 1번");
    window_pick_row(fixture, "이름 없는 선수");
    g_assert_cmpuint(nb_game_model_get_attempts(window_model(fixture)), ==, 2);
    window_act(fixture, "win.records");
    assert_shows(fixture, "1번째 게임");
    window_close_dialog(fixture);
    keyboard_press(fixture->window, "<Control>u");
    window_pick_row(fixture, "<b>_민수&");
    window_relaunch(fixture, "");
    assert_up(fixture, "<b>_민수&");
    g_assert_cmpuint(count_career(stored_path()), ==, 0);
}

static void test_quitting_asks_for_the_unnamed_player(void)
{
    g_autoptr(WindowFixture) fixture = window_open("");

    for (guint i = 0; i < NB_RECORDS_WORTH_ASKING; i++) {
        win(fixture);
    }
    window_act(fixture, "win.add-player::Jia");
    window_act(fixture, "win.player::JIA");
    window_act(fixture, "app.quit");
    window_click(fixture, "기록 보관하고 종료");
    g_assert_null(fixture->window);
    g_assert_cmpuint(count_career(stored_path()), ==, NB_RECORDS_WORTH_ASKING);
}

static void test_refusals_give_the_reason(void)
{
    g_autoptr(WindowFixture) fixture = window_open("");

    window_act(fixture, "win.add-player::Jia");
    register_as(fixture, " ");
    assert_shows(fixture, "이름을 입력해주세요.");
    window_enter_name(fixture, "1234567890123");
    assert_spoken(fixture, "12글자까지");
    window_enter_name(fixture, "jia ");
    assert_shows(fixture, "다른 선수가 쓰고 있는 이름");
    window_close_dialog(fixture);
    window_act(fixture, "win.add-player::JIA");
    assert_shows(fixture, "다른 선수가 쓰고 있는 이름");
    window_close_dialog(fixture);
    window_act(fixture, "win.player::Minsu");
    assert_shows(fixture, "등록한 선수: Jia");
    assert_up(fixture, NULL);
}

static gboolean hand_over(const WindowFixture *fixture, const char *name)
{
    g_auto(GStrv) argv = g_strdupv((char **)WORDS("number-baseball", "--player", name));

    return nb_application_take_launch(fixture->application, argv, NULL);
}

static void test_the_option_writes_no_setting(void)
{
    g_autoptr(WindowFixture) fixture = window_open("");

    window_act(fixture, "win.add-player::Jia");
    window_act(fixture, "win.add-player::Minsu");
    window_relaunch(fixture, "--player jia");
    assert_up(fixture, "Jia");
    g_assert_true(hand_over(fixture, "Minsu"));
    g_assert_false(hand_over(fixture, "Hajun"));
    assert_up(fixture, "Minsu");
    g_assert_null(g_settings_get_user_value(fixture->settings, "player"));
}

static void test_given_secrets_leave_the_players_alone(void)
{
    g_autoptr(WindowFixture) fixture = window_open("");
    g_autofree char *folder = g_path_get_dirname(stored_path());

    register_as(fixture, "Jia");
    window_relaunch(fixture, "--secret 713");
    assert_up(fixture, NULL);
    window_act(fixture, "win.add-player::Minsu");
    assert_shows(fixture, "저장 파일을 쓰지 않습니다");
    g_assert_false(folder_holds(folder, "Minsu"));
    g_assert_null(nb_player_find_by_name("Jia"));
}

static void test_an_unreadable_file_leads_to_the_others(void)
{
    g_autoptr(WindowFixture) fixture = window_open("");

    window_act(fixture, "win.add-player::Jia");
    window_find_stored(fixture, "newer");
    window_click(fixture, "다른 선수 고르기");
    window_pick_row(fixture, "Jia");
    assert_up(fixture, "Jia");
    assert_hides(fixture, "저장되지 않");
    window_act(fixture, "win.player('')");
    assert_shows(fixture, "저장되지 않");
    window_relaunch(fixture, "");
    window_click(fixture, "저장하지 않고 하기");
    window_act(fixture, "win.player::Jia");
    assert_up(fixture, NULL);
}

static void test_the_setting_never_erases_a_registered_player(void)
{
    g_autoptr(WindowFixture) fixture = window_open("");

    g_settings_set_boolean(fixture->settings, "keep-records", TRUE);
    register_as(fixture, "Jia");
    win(fixture);
    window_act(fixture, "win.preferences");
    g_settings_set_boolean(fixture->settings, "keep-records", FALSE);
    settle();
    assert_shows(fixture, "통산 기록 보관");
}

static void test_removing_asks(void)
{
    g_autoptr(WindowFixture) fixture = window_open("");
    g_autofree char *folder = g_path_get_dirname(stored_path());

    window_act(fixture, "win.players");
    window_click(fixture, "선수 추가");
    window_enter_name(fixture, "Jia");
    window_miss(fixture, 1);
    window_act(fixture, "win.register");
    window_click(fixture, "삭제");
    window_click(fixture, "취소");
    g_assert_true(folder_holds(folder, "Jia"));
    window_click(fixture, "삭제");
    window_click(fixture, "삭제");
    g_assert_true(window_top(fixture) == fixture->window);
    g_assert_false(folder_holds(folder, "Jia"));
    g_assert_cmpint(g_settings_get_int(fixture->settings, "player"), ==, NB_FIRST_SLOT);
}

static void test_many_are_found_by_name_or_number(void)
{
    g_autoptr(WindowFixture) fixture = window_open("");

    for (guint i = 0; i < 12; i++) {
        g_autofree char *name = g_strdup_printf("민수%c", 'L' - i);

        gtk_widget_activate_action(fixture->window, "win.add-player", "s", name);
    }
    window_act(fixture, "win.players");
    window_enter_name(fixture, "ㅁ");
    assert_up(fixture, "민수A");
    window_act(fixture, "win.players");
    window_enter_name(fixture, "지아");
    assert_hides(fixture, "이름 없는 선수");
    window_enter_name(fixture, "2");
    assert_up(fixture, "민수K");
}

static void test_zero_is_everyones_preference(void)
{
    g_autoptr(WindowFixture) fixture = window_open("");

    window_act(fixture, "win.add-player::Jia");
    window_act(fixture, "win.player::Jia");
    g_settings_set_boolean(fixture->settings, "allow-zero", TRUE);
    window_act(fixture, "win.player('')");
    g_assert_true(nb_game_manager_get_rules(window_manager(fixture)).allow_zero);
}

/* However long the names, the window keeps its least width. */
static void test_a_duel_goes_by_names(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--mode duel");

    register_as(fixture, "가나다라마바사아자차카타");
    window_act(fixture, "win.play-choice::friend");
    window_click(fixture, "2번 선수, 선수 고르기");
    window_enter_name(fixture, "가나다라마바사아자차카타파");
    assert_shows(fixture, "12글자까지");
    window_enter_name(fixture, "😀😀😀😀😀😀😀😀😀<b>");
    window_type(fixture, "789");
    window_click(fixture, "숨기기");
    assert_shows(fixture, "😀<b> 차례입니다.");
    window_type(fixture, "789");
    window_click(fixture, "숨기기");
    window_play(fixture, "123 123");
    register_as(fixture, "WWWWWWWWWWWW");
    assert_shows(fixture, "WWWWWWWWWWWW 차례입니다.");
    window_resize(fixture, 360, 480);
    window_act(fixture, "win.give-up");
    window_click(fixture, "포기");
    window_resize(fixture, 360, 480);
    assert_shows(fixture, "😀<b>의 승리입니다!");
}

static void test_the_offer_comes_once_after_a_win(void)
{
    g_autoptr(WindowFixture) fixture = window_open("");

    window_act(fixture, "win.give-up");
    assert_hides(fixture, "선수 등록");
    window_act(fixture, "win.new-game");
    window_enter(fixture, window_secret(fixture, 0).str);
    window_click(fixture, "선수 등록");
    window_close_dialog(fixture);
    window_relaunch(fixture, "");
    window_enter(fixture, window_secret(fixture, 0).str);
    assert_hides(fixture, "선수 등록");
}

static void test_taking_the_offer_keeps_the_stars(void)
{
    g_autoptr(WindowFixture) fixture = window_open("");

    window_enter(fixture, window_secret(fixture, 0).str);
    window_click(fixture, "선수 등록");
    window_enter_name(fixture, "Jia");
    window_click(fixture, "네, 제 기록입니다");
    assert_hides(fixture, "선수 등록");
    WAIT_UNTIL(nb_property_get_number(window_manager(fixture), "total-stars") == 3);
    window_act(fixture, "win.players");
    assert_shows(fixture, "Jia\n★ 3");
    g_assert_cmpuint(count_career(stored_path()), ==, 1);
}

int main(int argc, char **argv)
{
    window_init(&argc, &argv);
    g_test_add_func("/players/switch", test_switching_loses_nothing_and_is_remembered);
    g_test_add_func("/players/quit", test_quitting_asks_for_the_unnamed_player);
    g_test_add_func("/players/refusals", test_refusals_give_the_reason);
    g_test_add_func("/players/option", test_the_option_writes_no_setting);
    g_test_add_func("/players/secret", test_given_secrets_leave_the_players_alone);
    g_test_add_func("/players/unreadable", test_an_unreadable_file_leads_to_the_others);
    g_test_add_func("/players/setting", test_the_setting_never_erases_a_registered_player);
    g_test_add_func("/players/remove", test_removing_asks);
    g_test_add_func("/players/many", test_many_are_found_by_name_or_number);
    g_test_add_func("/players/zero", test_zero_is_everyones_preference);
    g_test_add_func("/players/duel", test_a_duel_goes_by_names);
    g_test_add_func("/players/offer", test_the_offer_comes_once_after_a_win);
    g_test_add_func("/players/offer-taken", test_taking_the_offer_keeps_the_stars);
    return window_run();
}
