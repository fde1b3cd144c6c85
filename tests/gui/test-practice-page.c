/* Throwing again, a sitting, the career's skill and the offer to a stuck player, in the window. */
#include "gui/coach/nb-inning-row.h"
#include "gui/coach/nb-split-picture.h"
#include "gui/keyboard.h"
#include "gui/records/nb-career-card.h"
#include "gui/records/nb-record-row.h"
#include "gui/scenes.h"
#include "gui/stored.h"
#include "gui/widgets.h"
#include "modes/lesson/nb-course.h"
#include "store/sample-games.h"
#include "support/programs.h"

static void await_text(const WindowFixture *fixture, const char *part)
{
    WAIT_UNTIL(shows(window_top(fixture), part));
    settle();
}

static void assert_named(GtkWidget *widget, const char *part)
{
    g_autofree char *name = read_name(widget);

    assert_contains(name, part);
}

static void open_inning(const WindowFixture *fixture, guint number)
{
    g_autoptr(GPtrArray) rows = NULL;

    await_text(fixture, "자세히");
    rows = list_widgets(window_top(fixture), NB_TYPE_INNING_ROW);
    g_signal_emit_by_name(find_widget(rows->pdata[number - 1], GTK_TYPE_BUTTON), "clicked");
}

static void assert_in_lesson(const WindowFixture *fixture, const char *name)
{
    const NbCourse *course = nb_property_get_pointer(window_manager(fixture), "activity");

    g_assert_cmpstr(nb_course_get_lesson(course)->name, ==, name);
}

static void test_throwing_again_from_the_ending(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--secret 713");

    window_play(fixture, "456 465 713");
    await_text(fixture, "2회 다시 던지기");
    window_click(fixture, "2회 다시 던지기");
    assert_spoken(fixture, "465 말고 더 좋은 숫자를 찾아볼까요? 1회, 4 5 6, 낫싱.");
    window_enter(fixture, "112");
    assert_shows(fixture, "같은 숫자는 한 번만");
    window_enter(fixture, "124");
    await_text(fixture, "나는 48개까지, 코치는 36개까지 남아요.");
    assert_named(find_widget(fixture->window, NB_TYPE_SPLIT_PICTURE), "내 숫자, 1 2 4: 1볼 48개, ");
    keyboard_press(fixture->window, "9");
    g_assert_cmpstr(gtk_editable_get_text(window_entry(fixture)), ==, "9");
    assert_hides(fixture, "코치가 생각하고 있어요");
    window_enter(fixture, "987");
    await_text(fixture, "최고예요!");
    keyboard_press(fixture->window, "Return");
    g_assert_true(nb_game_manager_get_mode(window_manager(fixture)) == nb_mode_default());
    g_assert_cmpuint(nb_property_get_number(window_manager(fixture), "total-stars"), ==, 2);
    g_assert_cmpuint(nb_property_get_number(window_manager(fixture), "game-number"), ==, 2);
}

/* After these two hints the coach's best is no candidate. */
static void test_neither_throw_is_a_candidate(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--secret 129");

    window_play(fixture, "123 124 321 129");
    window_act(fixture, "win.review");
    open_inning(fixture, 3);
    assert_shows(fixture, "두 숫자 모두 후보가 아니지만 괜찮아요.");
    assert_hides(fixture, "정답일 수 없는 숫자였어요");
    assert_shows(fixture, "3회 다시 던지기");
    window_click(fixture, "놓친 방법 배우기: 좋은 숫자 고르기");
    assert_in_lesson(fixture, "good-guess");
}

static void test_the_lesson_is_there_another_day(void)
{
    g_autoptr(WindowFixture) fixture = window_open("");
    g_autoptr(NbGameState) old = sample_game("solo", "713", "456 465 713");
    g_autoptr(GDateTime) long_ago = g_date_time_new_utc(2020, 1, 1, 12, 0, 0);

    nb_game_state_finish(old, NB_OUTCOME_WON, long_ago);
    store_snapshot(old);
    window_relaunch(fixture, "--mode practice");
    await_text(fixture, "가장 자주 놓친 방법: 없는 숫자 지우기");
    window_click(fixture, "그 방법 배우기");
    assert_in_lesson(fixture, "cross-out");
    window_act(fixture, "win.records");
    scene_take_step(fixture, "Career");
    assert_named(find_widget(window_top(fixture), NB_TYPE_CAREER_CARD),
                 "3자리: 게임당 손해 1.00 · 게임당 운 +2.64 · ");
    scene_take_step(fixture, "지난 게임 보기 (1)");
    WAIT_UNTIL(find_widget(gtk_root_get_focus(GTK_ROOT(window_top(fixture))), NB_TYPE_RECORD_ROW) !=
               NULL);
    keyboard_press(window_top(fixture), "Return");
    open_inning(fixture, 2);
    assert_shows(fixture, "놓친 방법 배우기: 없는 숫자 지우기");
    window_click(fixture, "2회 다시 던지기");
    assert_shows(fixture, "465 말고");
}

static void test_a_sitting_is_the_players_own(void)
{
    g_autoptr(WindowFixture) fixture = window_open("");

    store_game("713", "456 465 713");
    window_relaunch(fixture, "--mode practice");
    await_text(fixture, "다시 던질 문제\n1\n");
    keyboard_press(fixture->window, "Return");
    assert_shows(fixture, "5문제 중 1번째 · 내 게임에서");
    window_act(fixture, "win.add-player::jia");
    window_act(fixture, "win.player::jia");
    assert_shows(fixture, "다시 던질 문제\n0\n");
    for (guint i = 0; i < 5; i++) {
        keyboard_press(fixture->window, "Return");
        assert_shows(fixture, "새 문제");
        window_act(fixture, "win.coach");
        await_text(fixture, "코치라면 이렇게 던져요.");
    }
    keyboard_press(fixture->window, "Return");
    assert_spoken(fixture, "다섯 문제 끝! 한 번에 잘 던진 문제는 0개예요.");
}

static void test_a_stuck_player_is_offered_help_once(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--secret 713");
    g_autofree char *spoken = NULL;
    graphene_rect_t places[2];

    window_play(fixture, "456 465 546");
    assert_hides(fixture, "도와줄까요?");
    wait_for_frame(fixture->window);
    places[0] = find_bounds(find_button(fixture->window, "코치"));
    window_play(fixture, "564");
    assert_shows(fixture, "도와줄까요?");
    wait_for_frame(fixture->window);
    places[1] = find_bounds(find_button(fixture->window, "코치"));
    g_assert_true(graphene_rect_equal(&places[0], &places[1]));
    spoken = window_spoken(fixture);
    g_assert_null(strstr(spoken, "도와줄까요?"));
    window_play(fixture, "645");
    assert_hides(fixture, "도와줄까요?");
    window_play(fixture, "289 298 829 892");
    assert_hides(fixture, "도와줄까요?");
    g_assert_false(nb_game_model_is_coached(window_model(fixture)));
}

int main(int argc, char **argv)
{
    window_init(&argc, &argv);
    g_test_add_func("/practice/throw-again", test_throwing_again_from_the_ending);
    g_test_add_func("/practice/neither-is-a-candidate", test_neither_throw_is_a_candidate);
    g_test_add_func("/practice/another-day", test_the_lesson_is_there_another_day);
    g_test_add_func("/practice/sitting", test_a_sitting_is_the_players_own);
    g_test_add_func("/practice/stuck", test_a_stuck_player_is_offered_help_once);
    return window_run();
}
