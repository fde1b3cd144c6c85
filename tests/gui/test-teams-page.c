/* Teams on one screen, in the window. */
#include "gui/keyboard.h"
#include "gui/modes.h"
#include "gui/widgets.h"
#include "modes/teams/nb-teams.h"

static NbTeams *teams_of(const WindowFixture *fixture)
{
    return nb_property_get_pointer(window_manager(fixture), "activity");
}

static WindowFixture *open_series(const char *options, const char *count)
{
    WindowFixture *fixture = window_open(options);

    window_type(fixture, count);
    window_click(fixture, "플레이 볼!");
    return fixture;
}

static void await_grades(const WindowFixture *fixture)
{
    WAIT_UNTIL(!nb_teams_is_grading(teams_of(fixture)));
    settle();
}

static void test_a_game(void)
{
    g_autoptr(WindowFixture) fixture = open_series("--mode teams --secret 713,4256", "3");

    assert_shows(fixture, "1모둠 차례");
    window_play(fixture, "123 145");
    await_grades(fixture);
    assert_spoken(fixture, "2모둠, 안타, 1점");
    assert_shows(fixture, "안타 +1");
    window_enter(fixture, "145");
    assert_shows(fixture, "3모둠 차례");
    window_enter(fixture, "713");
    assert_shows(fixture, "3모둠 정답!");
    assert_shows(fixture, "3모둠 1위!");
    assert_shows(fixture, "1위: 3모둠, 3점");
    window_click(fixture, "돌아보기");
    assert_shows(fixture, "145");
    window_close_dialog(fixture);
    window_enter(fixture, "1");
    assert_shows(fixture, "2경기");
    assert_shows(fixture, "1모둠 차례");
    g_assert_cmpuint(nb_game_manager_get_rules(window_manager(fixture)).length, ==, 4);
}

static void test_only_the_question_is_free(void)
{
    static const char *const more[] = {"win.coach", "win.explain"};
    g_autoptr(WindowFixture) fixture = open_series("--mode teams --secret 713", "2");

    g_settings_set_boolean(fixture->settings, "show-candidates", TRUE);
    window_enter(fixture, "456");
    for (gsize i = 0; i < G_N_ELEMENTS(more); i++) {
        window_act(fixture, more[i]);
        g_assert_false(nb_teams_is_advised(teams_of(fixture)));
        window_act(fixture, more[i]);
        assert_shows(fixture, "코치 도움: 점수 없음");
        window_miss(fixture, 1);
        g_assert_cmpint(nb_teams_get_throw(teams_of(fixture), i + 2).call, ==, NB_CALL_ADVISED);
    }
    window_act(fixture, "win.coach");
    window_click(fixture, "후보 보기");
    g_assert_true(nb_teams_is_advised(teams_of(fixture)));
}

static void assert_no_trace(const WindowFixture *fixture)
{
    g_autofree char *everything = window_read_everything(fixture);

    g_assert_false(g_regex_match_simple("9 ?7 ?8", everything, 0, 0));
}

static void test_the_teachers_secret(void)
{
    g_autoptr(WindowFixture) fixture = open_series("--mode teams", "1");

    nb_teams_set_teacher_types(teams_of(fixture), TRUE);
    window_type(fixture, "9788");
    assert_no_trace(fixture);
    window_click(fixture, "숨기기");
    assert_no_trace(fixture);
    window_type(fixture, "978");
    window_click(fixture, "숨기기");
    assert_no_trace(fixture);
    window_act(fixture, "win.digits(4)");
    window_click(fixture, "계속하기");
    window_relaunch(fixture, "--mode teams");
    window_play(fixture, "123 456");
    await_grades(fixture);
    assert_shows(fixture, "모은 점수 1점");
    assert_no_trace(fixture);
    window_act(fixture, "win.give-up");
    assert_shows(fixture, "점수는 그대로");
    window_click(fixture, "포기");
    assert_shows(fixture, "선생님 승리!");
    assert_shows(fixture, "978");
}

static void test_line_up_and_new_series(void)
{
    g_autoptr(WindowFixture) fixture = open_series("--mode teams --secret 713", "2");

    window_play(fixture, "123 713");
    window_act(fixture, "win.choose");
    window_enter_name(fixture, "2모둠");
    assert_shows(fixture, "다른 모둠이 쓰는 이름입니다.");
    window_enter_name(fixture, "<b>&%s");
    window_act(fixture, "win.choose");
    window_click(fixture, "새 대항전");
    assert_shows(fixture, "1위: 2모둠, 3점");
    window_click(fixture, "취소");
    g_assert_cmpint(nb_teams_get_stage(teams_of(fixture)), ==, NB_TEAMS_OVER);
    window_click(fixture, "새 대항전");
    window_click(fixture, "새 대항전");
    assert_shows(fixture, "모둠 수를 고르세요");
    window_click(fixture, "플레이 볼!");
    assert_shows(fixture, "<b>&%s 차례");
    nb_teams_end_series(teams_of(fixture));
    window_type(fixture, "1");
    window_click(fixture, "플레이 볼!");
    assert_shows(fixture, "우리 반 차례");
    assert_shows(fixture, "0\n승\n");
}

static void test_trouble_with_the_classs_file(void)
{
    g_autoptr(WindowFixture) fixture = window_open("");
    g_autofree char *path = nb_roster_dup_class_path(
        nb_players_get_roster(nb_window_get_players(NB_WINDOW(fixture->window))));

    g_assert_cmpint(g_mkdir_with_parents(path, 0700), ==, 0);
    window_act(fixture, "win.mode::teams");
    assert_shows(fixture, "저장되지 않고");
    window_relaunch(fixture, "--mode teams");
    assert_shows(fixture, "저장되지 않고");
    window_click(fixture, "플레이 볼!");
    window_miss(fixture, 1);
    window_act(fixture, "app.quit");
    assert_shows(fixture, "종료하면 하던 게임이 사라집니다.");
}

static void test_a_foul_has_its_reason(void)
{
    g_autoptr(WindowFixture) fixture = open_series("--mode teams --secret 425", "6");

    window_play(fixture, "456 415");
    await_grades(fixture);
    assert_shows(fixture, "파울(4 1 5): 정답일 수는 있었지만");
    assert_spoken(fixture, "정답일 수는 있었지만");
    window_enter(fixture, "451");
    await_grades(fixture);
    assert_shows(fixture, "파울(4 5 1): 1회 힌트와 맞지 않아");
    window_enter(fixture, "425");
    g_assert_false(shows(fixture->window, "파울("));
}

static void test_the_leaders_have_the_banner(void)
{
    g_autoptr(WindowFixture) fixture =
        open_series("--mode teams --secret 713,713,713,713,713", "3");

    window_play(fixture, "123 713 1 713");
    assert_shows(fixture, "3모둠 정답!");
    assert_shows(fixture, "2모둠 1위!");
    window_play(fixture, "1 713 1 713 1 123 713");
    assert_shows(fixture, "1모둠, 2모둠 공동");
    assert_shows(fixture, "공동 1위: 1모둠, 2모둠, 3점");
}

static void test_closing_the_line_up_loses_nothing(void)
{
    g_autoptr(WindowFixture) fixture = open_series("--mode teams", "3");
    const NbProgress *progress = nb_teams_get_progress(teams_of(fixture));
    g_autoptr(GPtrArray) names = NULL;

    window_act(fixture, "win.choose");
    names = list_widgets(window_top(fixture), GTK_TYPE_ENTRY);
    gtk_editable_set_text(names->pdata[0], "2모둠");
    gtk_editable_set_text(names->pdata[2], "호랑이");
    g_object_set(find_widget(window_top(fixture), GTK_TYPE_CHECK_BUTTON), "active", TRUE, NULL);
    keyboard_press(window_top(fixture), "Escape");
    g_assert_cmpstr(nb_line_up_get(progress, 0).name, ==, "1모둠");
    g_assert_cmpstr(nb_line_up_get(progress, 2).name, ==, "호랑이");
    g_assert_true(nb_line_up_teacher_types(progress));
    window_act(fixture, "win.choose");
    gtk_widget_grab_focus(find_widget(window_top(fixture), GTK_TYPE_CHECK_BUTTON));
    keyboard_press(window_top(fixture), "space");
    WAIT_UNTIL(
        !nb_property_get_flag(find_widget(window_top(fixture), GTK_TYPE_CHECK_BUTTON), "active"));
    keyboard_press(window_top(fixture), "Return");
    g_assert_true(window_top(fixture) == fixture->window);
    g_assert_false(nb_line_up_teacher_types(progress));
}

int main(int argc, char **argv)
{
    window_init(&argc, &argv);
    g_test_add_func("/teams-page/game", test_a_game);
    g_test_add_func("/teams-page/coach", test_only_the_question_is_free);
    g_test_add_func("/teams-page/secret", test_the_teachers_secret);
    g_test_add_func("/teams-page/line-up", test_line_up_and_new_series);
    g_test_add_func("/teams-page/trouble", test_trouble_with_the_classs_file);
    g_test_add_func("/teams-page/foul", test_a_foul_has_its_reason);
    g_test_add_func("/teams-page/leaders", test_the_leaders_have_the_banner);
    g_test_add_func("/teams-page/closing", test_closing_the_line_up_loses_nothing);
    return window_run();
}
