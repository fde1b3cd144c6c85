/* The daily number in the window. */
#include "gui/keyboard.h"
#include "gui/modes.h"
#include "gui/records/nb-career-eraser.h"
#include "gui/widgets.h"
#include "modes/daily/nb-day.h"
#include "support/programs.h"

#define PRACTICE "연습 게임이라 성적에 들어가지 않습니다"

static NbDay today(void)
{
    return nb_day_today(&nb_system_time);
}

static void win(const WindowFixture *fixture, NbDay day)
{
    nb_players_take_offer(window_manager(fixture)); /* or that would be the one suggestion */
    window_enter(fixture, nb_code_text(nb_day_secret(day, 3)).str);
    assert_shows(fixture, "축하합니다!");
}

static void test_one_key_copies_the_result(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--mode daily");
    g_autofree char *head = g_strdup_printf("숫자 야구 %s · 3자리 · 3/9", nb_day_text(today()).str);
    g_autofree char *copied = NULL;

    assert_spoken(fixture, "9회까지, 첫 도전만 기록됩니다");
    window_miss(fixture, 2);
    assert_shows(fixture, "3/9회");
    g_assert_null(find_button(fixture->window, "결과 복사"));
    win(fixture, today());
    keyboard_press(fixture->window, "<Control>c");
    assert_shows(fixture, "복사했습니다");
    assert_spoken(fixture, "복사했습니다.");
    copied = window_read_clipboard(fixture);
    assert_contains(copied, head);
    g_assert_true(g_str_has_suffix(copied, "\n🟡🟡🟡 3스트라이크"));
    g_assert_null(strstr(strchr(copied, '\n'), window_secret(fixture, 0).str));
}

static void test_nine_innings(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--mode daily --digits 4");

    window_miss(fixture, 8);
    assert_spoken(fixture, "이제 마지막 회입니다.");
    window_miss(fixture, 1);
    assert_spoken(fixture, "9회가 모두 끝났습니다. 정답은 ");
    assert_shows(fixture, nb_code_text(nb_day_secret(today(), 4)).str);
}

static void test_only_the_first_try_counts_after_a_relaunch(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--mode daily");
    g_autofree char *copied = NULL;

    window_miss(fixture, 1);
    win(fixture, today());
    window_relaunch(fixture, "--mode daily");
    assert_shows(fixture, "시도 횟수 - 2");
    window_enter(fixture, "1");
    assert_spoken(fixture, PRACTICE);
    win(fixture, today());
    window_click(fixture, "결과 복사");
    copied = window_read_clipboard(fixture);
    assert_contains(copied, "2/9");
    window_act(fixture, "win.records");
    assert_shows(fixture, "(연습)");
    assert_hides(fixture, "평균");
}

static void test_starting_afresh_is_no_second_try(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--mode daily");

    window_miss(fixture, 1);
    window_relaunch(fixture, "--mode daily");
    window_click(fixture, "새로 시작");
    window_click(fixture, "새 게임");
    assert_shows(fixture, PRACTICE);
}

static void test_asking_for_zero_does_not_disturb_it(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--mode daily");

    window_miss(fixture, 1);
    window_relaunch(fixture, "--mode daily --zero");
    g_assert_true(window_top(fixture) == fixture->window);
    assert_shows(fixture, "2/9회");
}

static void test_streaks(void)
{
    g_autoptr(WindowFixture) fixture = window_open("");

    g_settings_set_boolean(fixture->settings, "keep-records", TRUE);
    set_noon(1);
    window_act(fixture, "win.mode::daily");
    win(fixture, today());
    set_noon(0);
    window_relaunch(fixture, "--mode daily");
    assert_shows(fixture, "1일 연속 성공");
    win(fixture, today());
    assert_spoken(fixture, "2일 연속 성공");
    window_click(fixture, "지난 문제");
    assert_shows(fixture, "현재 연속 성공\n2일\n최고 연속 성공\n2일");
    assert_shows(fixture, "오늘\n1번 만에 성공");
    window_close_dialog(fixture);
    window_act(fixture, "win.records");
    window_click(fixture, "통산 기록");
    wait_for_frame(window_top(fixture));
    assert_shows(fixture, "2일\n현재 연속 성공\n2일\n최고 연속 성공");
}

static void test_earlier_days_do_not_count(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--mode daily");
    g_autofree char *long_ago = nb_day_describe(today() - 40);

    keyboard_press(fixture->window, "<Control>o");
    assert_hides(fixture, long_ago);
    window_click(fixture, "더 보기");
    window_pick_row(fixture, long_ago);
    assert_shows(fixture, long_ago);
    assert_shows(fixture, PRACTICE);
    win(fixture, today() - 40);
    window_click(fixture, "지난 문제");
    assert_shows(fixture, "최고 연속 성공\n0일");
    window_pick_row(fixture, "오늘");
    assert_shows(fixture, "첫 도전만 기록됩니다");
}

static void test_choosing_the_day_in_hand_keeps_it(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--mode daily");
    g_autofree char *earlier = nb_day_describe(today() - 2);

    g_settings_set_boolean(fixture->settings, "keep-records", TRUE);
    window_act(fixture, "win.choose");
    window_pick_row(fixture, earlier);
    window_miss(fixture, 1);
    window_act(fixture, "win.choose");
    window_pick_row(fixture, earlier);
    g_assert_true(window_top(fixture) == fixture->window);
    assert_shows(fixture, "2/9회");
}

static WindowFixture *open_on_yesterdays_win(void)
{
    WindowFixture *fixture = window_open("");

    g_settings_set_boolean(fixture->settings, "keep-records", TRUE);
    set_noon(1);
    window_act(fixture, "win.mode::daily");
    win(fixture, today());
    set_noon(0);
    return fixture;
}

static void erase_career(const WindowFixture *fixture)
{
    nb_career_ask_to_erase(fixture->window, window_manager(fixture));
    settle();
    window_click(fixture, "모두 지우기");
}

static void test_erasing_the_career_ends_the_streak(void)
{
    g_autoptr(WindowFixture) fixture = open_on_yesterdays_win();

    window_relaunch(fixture, "--mode daily");
    win(fixture, today());
    assert_shows(fixture, "2일 연속 성공");
    erase_career(fixture);
    assert_hides(fixture, "연속 성공");
    window_enter(fixture, "1");
    assert_shows(fixture, PRACTICE);
}

static void test_an_erased_game_on_screen_can_be_shared(void)
{
    g_autoptr(WindowFixture) fixture = open_on_yesterdays_win();
    g_autofree char *copied = NULL;

    erase_career(fixture);
    assert_hides(fixture, "연속 성공");
    window_click(fixture, "결과 복사");
    copied = window_read_clipboard(fixture);
    assert_contains(copied, "1/9");
}

static void assert_entry_has_focus(const WindowFixture *fixture)
{
    wait_for_frame(fixture->window);
    g_assert_true(gtk_window_get_focus(GTK_WINDOW(fixture->window)) ==
                  GTK_WIDGET(gtk_editable_get_delegate(window_entry(fixture))));
}

static void test_the_entry_takes_a_lost_focus(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--mode daily");

    g_assert_true(gtk_widget_grab_focus(find_button(fixture->window, "메모")));
    settle();
    gtk_widget_set_visible(find_button(fixture->window, "메모"), FALSE);
    assert_entry_has_focus(fixture);
}

int main(int argc, char **argv)
{
    set_noon(0);
    window_init(&argc, &argv);
    g_test_add_func("/daily/share", test_one_key_copies_the_result);
    g_test_add_func("/daily/nine-innings", test_nine_innings);
    g_test_add_func("/daily/first-try", test_only_the_first_try_counts_after_a_relaunch);
    g_test_add_func("/daily/starting-afresh", test_starting_afresh_is_no_second_try);
    g_test_add_func("/daily/zero", test_asking_for_zero_does_not_disturb_it);
    g_test_add_func("/daily/streaks", test_streaks);
    g_test_add_func("/daily/earlier-days", test_earlier_days_do_not_count);
    g_test_add_func("/daily/day-in-hand", test_choosing_the_day_in_hand_keeps_it);
    g_test_add_func("/daily/erasing/streak", test_erasing_the_career_ends_the_streak);
    g_test_add_func("/daily/erasing/game-in-hand", test_an_erased_game_on_screen_can_be_shared);
    g_test_add_func("/daily/lost-focus", test_the_entry_takes_a_lost_focus);
    return window_run();
}
