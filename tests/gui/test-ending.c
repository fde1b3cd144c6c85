/* The end of a game: its stars, its words, its one suggestion, and the motion that leads to it. */
#include "gui/keyboard.h"
#include "gui/modes.h"
#include "gui/widgets.h"
#include "gui/widgets/nb-digit-entry.h"
#include "gui/widgets/nb-scoreboard.h"

static WindowFixture *win_with(const char *options, const char *guesses, const char *note)
{
    WindowFixture *fixture = window_open(options);

    window_play(fixture, guesses);
    WAIT_UNTIL(shows(fixture->window, note));
    return fixture;
}

static guint count_stars(const WindowFixture *fixture)
{
    return count_styled(fixture->window, "earned");
}

static guint count_in(const char *text, const char *part)
{
    g_auto(GStrv) pieces = g_strsplit(text, part, -1);

    return g_strv_length(pieces) - 1;
}

static void test_each_line_stands_once(void)
{
    g_autoptr(WindowFixture) fixture = win_with("--secret 713", "123 713", "하나도 없었습니다");
    g_autofree char *labels = read_labels(fixture->window);
    g_autoptr(GPtrArray) buttons =
        list_widgets(GTK_WIDGET(nb_window_get_page(NB_WINDOW(fixture->window))), GTK_TYPE_BUTTON);

    g_assert_cmpuint(count_stars(fixture), ==, 3);
    g_assert_cmpuint(count_in(labels, "홈런!"), ==, 1);
    g_assert_cmpuint(count_in(labels, "3개의 숫자를 모두 맞히셨습니다! 게임 종료"), ==, 1);
    g_assert_cmpuint(count_in(labels, "1번째 게임 : 시도 횟수 - 2"), ==, 1);
    g_assert_cmpuint(count_in(labels, "종료하려면 2를 입력하세요."), ==, 1);
    g_assert_cmpuint(count_in(labels, "2번"), ==, 0);
    g_assert_cmpuint(buttons->len, ==, 4);
    assert_spoken(fixture, "별 3개 중 3개");
}

static void test_the_answer_box_shows_with_an_answer(void)
{
    g_autoptr(WindowFixture) fixture = win_with("--secret 713", "713", "하나도 없었습니다");
    GtkWidget *entry = find_widget(fixture->window, NB_TYPE_DIGIT_ENTRY);

    g_assert_false(gtk_widget_has_css_class(entry, "filled"));
    keyboard_press(fixture->window, "1");
    g_assert_true(gtk_widget_has_css_class(entry, "filled"));
    keyboard_press(fixture->window, "Return");
    g_assert_cmpuint(count_stars(fixture), ==, 0);
    assert_shows(fixture, "모은 별 3개");
}

static void test_the_stars_name_the_throw_and_open_the_review(void)
{
    g_autoptr(WindowFixture) fixture = win_with("--secret 713", "456 465 713", "2회가 아쉬워");

    g_assert_cmpuint(count_stars(fixture), ==, 2);
    window_click(fixture, "돌아보기");
    g_assert_cmpstr(gtk_window_get_title(GTK_WINDOW(window_top(fixture))), ==, "돌아보기");
    WAIT_UNTIL(shows(window_top(fixture), "2회 다시 던지기"));
}

static void test_help_is_named(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--secret 713,425");

    window_play(fixture, "123");
    window_act(fixture, "win.coach");
    window_play(fixture, "713");
    assert_shows(fixture, "코치 없이 맞히면");
    window_act(fixture, "win.new-game");
    g_settings_set_boolean(fixture->settings, "show-candidates", TRUE);
    window_play(fixture, "123");
    g_settings_set_boolean(fixture->settings, "show-candidates", FALSE);
    window_play(fixture, "425");
    g_assert_cmpuint(count_stars(fixture), ==, 1);
    assert_shows(fixture, "후보를 보여주는 설정");
}

static void test_giving_up_is_not_praised(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--secret 713");

    window_play(fixture, "123 145");
    nb_game_give_up(NB_GAME(window_model(fixture)));
    g_assert_cmpuint(count_stars(fixture), ==, 0);
    assert_hides(fixture, "홈런!");
    assert_shows(fixture, "요령 배우기");
    window_click(fixture, "돌아보기");
    WAIT_UNTIL(shows(window_top(fixture), "정답을 찾기 전에 멈춘 게임이에요."));
}

static void win_now(const WindowFixture *fixture)
{
    window_enter(fixture, window_secret(fixture, 0).str);
}

static void test_the_daily_game_leads_on(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--mode daily");

    win_now(fixture);
    g_assert_null(find_button(fixture->window, "1. 새 게임"));
    window_click(fixture, "오늘의 4자리");
    win_now(fixture);
    window_click(fixture, "오늘의 5자리");
    win_now(fixture);
    g_assert_nonnull(find_button(fixture->window, "결과 복사"));
    window_enter(fixture, "1");
    win_now(fixture);
    assert_shows(fixture, "연습에는 별이 없습니다.");
    window_click(fixture, "혼자 하기");
    g_assert_true(nb_game_manager_get_mode(window_manager(fixture)) == nb_mode_default());
}

static void test_the_welcome_offers_what_comes_next(void)
{
    g_autoptr(WindowFixture) fixture = window_open("");

    assert_shows(fixture, "코치와 한 판 배우기");
    win_now(fixture);
    window_relaunch(fixture, "");
    assert_hides(fixture, "코치와 한 판 배우기");
    window_click(fixture, "시즌: 코치와 한 판");
    assert_shows(fixture, "시즌 지도 · 1경기");
}

static void test_more_digits_are_suggested_until_they_are_won(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--mode daily");

    win_now(fixture);
    nb_stars_add(nb_game_manager_get_context(window_manager(fixture))->progress, 12);
    window_act(fixture, "win.mode::solo");
    win_now(fixture);
    g_assert_nonnull(find_button(fixture->window, "시즌 도전"));
    window_act(fixture, "win.stage::3-1");
    window_act(fixture, "win.mode::solo");
    window_act(fixture, "win.new-game");
    win_now(fixture);
    window_click(fixture, "4자리 도전");
    win_now(fixture);
    window_act(fixture, "win.digits(3)");
    win_now(fixture);
    g_assert_nonnull(find_button(fixture->window, "도전장 복사"));
}

/* Without the main loop, so that no time passes for the motion. */
static WindowFixture *throw_with(gboolean animations, const char *guess)
{
    WindowFixture *fixture = window_open("--secret 713");

    g_object_set(gtk_settings_get_default(), "gtk-enable-animations", animations, NULL);
    g_assert_true(nb_game_model_guess(window_model(fixture), guess, NULL));
    g_object_set(gtk_settings_get_default(), "gtk-enable-animations", FALSE, NULL);
    return fixture;
}

static void test_the_lamps_follow_the_row(void)
{
    g_autoptr(WindowFixture) fixture = throw_with(TRUE, "123");

    g_assert_true(shows(fixture->window, "1스트라이크"));
    g_assert_cmpuint(count_styled(fixture->window, "lit"), ==, 0);
    keyboard_press(fixture->window, "4");
    g_assert_cmpstr(gtk_editable_get_text(window_entry(fixture)), ==, "4");
    WAIT_UNTIL(count_styled(fixture->window, "lit") == 3);
}

static void test_reduced_motion_has_none(void)
{
    g_autoptr(WindowFixture) fixture = throw_with(FALSE, "123");

    g_assert_cmpuint(count_styled(fixture->window, "lit"), ==, 3);
    g_assert_true(nb_game_model_guess(window_model(fixture), "713", NULL));
    g_assert_cmpuint(count_styled(fixture->window, "cheering"), ==, 0);
}

static void test_a_key_ends_the_home_run(void)
{
    g_autoptr(WindowFixture) fixture = throw_with(TRUE, "713");

    g_assert_cmpuint(count_styled(fixture->window, "cheering"), ==, 1);
    keyboard_press(fixture->window, "1");
    g_assert_cmpuint(count_styled(fixture->window, "cheering"), ==, 0);
    g_assert_cmpstr(gtk_editable_get_text(window_entry(fixture)), ==, "1");
}

static void test_a_home_run_can_be_left(void)
{
    g_autoptr(WindowFixture) fixture = throw_with(TRUE, "713");

    window_act(fixture, "win.mode::puzzle");
    keyboard_press(fixture->window, "1");
    g_assert_cmpstr(gtk_editable_get_text(window_entry(fixture)), ==, "1");
}

int main(int argc, char **argv)
{
    set_noon(0);
    window_init(&argc, &argv);
    g_test_add_func("/ending/lines", test_each_line_stands_once);
    g_test_add_func("/ending/answer-box", test_the_answer_box_shows_with_an_answer);
    g_test_add_func("/ending/review", test_the_stars_name_the_throw_and_open_the_review);
    g_test_add_func("/ending/help", test_help_is_named);
    g_test_add_func("/ending/giving-up", test_giving_up_is_not_praised);
    g_test_add_func("/ending/daily", test_the_daily_game_leads_on);
    g_test_add_func("/ending/welcome", test_the_welcome_offers_what_comes_next);
    g_test_add_func("/ending/more-digits", test_more_digits_are_suggested_until_they_are_won);
    g_test_add_func("/ending/motion/lamps", test_the_lamps_follow_the_row);
    g_test_add_func("/ending/motion/reduced", test_reduced_motion_has_none);
    g_test_add_func("/ending/motion/key", test_a_key_ends_the_home_run);
    g_test_add_func("/ending/motion/leaving", test_a_home_run_can_be_left);
    return window_run();
}
