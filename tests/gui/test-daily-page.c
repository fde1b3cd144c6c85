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

static void win(const Stage *stage, NbDay day)
{
    stage_enter(stage, nb_code_text(nb_day_secret(day, 3)).str);
    assert_shows(stage, "축하합니다!");
}

static void test_one_key_copies_the_result(void)
{
    g_autoptr(Stage) stage = stage_open("--mode daily");
    g_autofree char *head = g_strdup_printf("숫자 야구 %s · 3자리 · 3/9", nb_day_text(today()).str);
    g_autofree char *copied = NULL;

    assert_spoken(stage, "9회까지, 첫 도전만 기록됩니다");
    stage_miss(stage, 2);
    assert_shows(stage, "3/9회");
    g_assert_null(find_button(stage->window, "결과 복사"));
    win(stage, today());
    keyboard_press(stage->window, "<Control>c");
    assert_shows(stage, "복사했습니다");
    assert_spoken(stage, "복사했습니다.");
    copied = stage_read_clipboard(stage);
    assert_contains(copied, head);
    g_assert_true(g_str_has_suffix(copied, "\n🟡🟡🟡 3스트라이크"));
    g_assert_null(strstr(strchr(copied, '\n'), stage_secret(stage, 0).str));
}

static void test_nine_innings(void)
{
    g_autoptr(Stage) stage = stage_open("--mode daily --digits 4");

    stage_miss(stage, 8);
    assert_spoken(stage, "이제 마지막 회입니다.");
    stage_miss(stage, 1);
    assert_spoken(stage, "9회가 모두 끝났습니다. 정답은 ");
    assert_shows(stage, nb_code_text(nb_day_secret(today(), 4)).str);
}

static void test_only_the_first_try_counts_after_a_relaunch(void)
{
    g_autoptr(Stage) stage = stage_open("--mode daily");
    g_autofree char *copied = NULL;

    stage_miss(stage, 1);
    win(stage, today());
    stage_relaunch(stage, "--mode daily");
    assert_shows(stage, "축하합니다! 2번 만에 맞혔습니다.");
    stage_enter(stage, "1");
    assert_spoken(stage, PRACTICE);
    win(stage, today());
    stage_click(stage, "결과 복사");
    copied = stage_read_clipboard(stage);
    assert_contains(copied, "2/9");
    stage_act(stage, "win.records");
    assert_shows(stage, "(연습)");
    assert_hides(stage, "평균");
}

static void test_starting_afresh_is_no_second_try(void)
{
    g_autoptr(Stage) stage = stage_open("--mode daily");

    stage_miss(stage, 1);
    stage_relaunch(stage, "--mode daily");
    stage_click(stage, "새로 시작");
    stage_click(stage, "새 게임");
    assert_shows(stage, PRACTICE);
}

static void test_asking_for_zero_does_not_disturb_it(void)
{
    g_autoptr(Stage) stage = stage_open("--mode daily");

    stage_miss(stage, 1);
    stage_relaunch(stage, "--mode daily --zero");
    g_assert_true(stage_top(stage) == stage->window);
    assert_shows(stage, "2/9회");
}

static void test_streaks(void)
{
    g_autoptr(Stage) stage = stage_open("");

    g_settings_set_boolean(stage->settings, "keep-records", TRUE);
    set_noon(1);
    stage_act(stage, "win.mode::daily");
    win(stage, today());
    set_noon(0);
    stage_relaunch(stage, "--mode daily");
    assert_shows(stage, "1일 연속 성공");
    win(stage, today());
    assert_spoken(stage, "2일 연속 성공");
    stage_click(stage, "지난 문제");
    assert_shows(stage, "현재 연속 성공\n2일\n최고 연속 성공\n2일");
    assert_shows(stage, "오늘\n1회 성공");
}

static void test_earlier_days_need_the_career_and_do_not_count(void)
{
    g_autoptr(Stage) stage = stage_open("--mode daily");
    g_autofree char *long_ago = nb_day_describe(today() - 40);

    g_assert_null(find_button(stage->window, "지난 문제"));
    g_settings_set_boolean(stage->settings, "keep-records", TRUE);
    settle();
    keyboard_press(stage->window, "<Control>o");
    assert_hides(stage, long_ago);
    stage_click(stage, "더 보기");
    stage_pick_row(stage, long_ago);
    assert_shows(stage, long_ago);
    assert_shows(stage, PRACTICE);
    win(stage, today() - 40);
    stage_click(stage, "지난 문제");
    assert_shows(stage, "최고 연속 성공\n0일");
    stage_pick_row(stage, "오늘");
    assert_shows(stage, "첫 도전만 기록됩니다");
}

static void test_choosing_the_day_in_hand_keeps_it(void)
{
    g_autoptr(Stage) stage = stage_open("--mode daily");
    g_autofree char *earlier = nb_day_describe(today() - 2);

    g_settings_set_boolean(stage->settings, "keep-records", TRUE);
    stage_act(stage, "win.choose");
    stage_pick_row(stage, earlier);
    stage_miss(stage, 1);
    stage_act(stage, "win.choose");
    stage_pick_row(stage, earlier);
    g_assert_true(stage_top(stage) == stage->window);
    assert_shows(stage, "2/9회");
}

static Stage *open_on_yesterdays_win(void)
{
    Stage *stage = stage_open("");

    g_settings_set_boolean(stage->settings, "keep-records", TRUE);
    set_noon(1);
    stage_act(stage, "win.mode::daily");
    win(stage, today());
    set_noon(0);
    return stage;
}

static void erase_career(const Stage *stage)
{
    nb_career_ask_to_erase(NB_WINDOW(stage->window));
    settle();
    stage_click(stage, "모두 지우기");
}

static void test_erasing_the_career_ends_the_streak(void)
{
    g_autoptr(Stage) stage = open_on_yesterdays_win();

    stage_relaunch(stage, "--mode daily");
    win(stage, today());
    assert_shows(stage, "2일 연속 성공");
    erase_career(stage);
    assert_shows(stage, "1일 연속 성공");
    stage_enter(stage, "1");
    assert_shows(stage, PRACTICE);
}

static void test_an_erased_game_on_screen_can_be_shared(void)
{
    g_autoptr(Stage) stage = open_on_yesterdays_win();
    g_autofree char *copied = NULL;

    erase_career(stage);
    assert_hides(stage, "연속 성공");
    stage_click(stage, "결과 복사");
    copied = stage_read_clipboard(stage);
    assert_contains(copied, "1/9");
}

int main(int argc, char **argv)
{
    set_noon(0);
    stage_init(&argc, &argv);
    g_test_add_func("/daily/share", test_one_key_copies_the_result);
    g_test_add_func("/daily/nine-innings", test_nine_innings);
    g_test_add_func("/daily/first-try", test_only_the_first_try_counts_after_a_relaunch);
    g_test_add_func("/daily/starting-afresh", test_starting_afresh_is_no_second_try);
    g_test_add_func("/daily/zero", test_asking_for_zero_does_not_disturb_it);
    g_test_add_func("/daily/streaks", test_streaks);
    g_test_add_func("/daily/earlier-days", test_earlier_days_need_the_career_and_do_not_count);
    g_test_add_func("/daily/day-in-hand", test_choosing_the_day_in_hand_keeps_it);
    g_test_add_func("/daily/erasing/streak", test_erasing_the_career_ends_the_streak);
    g_test_add_func("/daily/erasing/game-in-hand", test_an_erased_game_on_screen_can_be_shared);
    return stage_run();
}
