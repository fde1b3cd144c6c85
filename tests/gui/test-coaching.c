/* The coach in the window: advice in two steps, the standing facts, and the review. */
#include "gui/coach/nb-facts-card.h"
#include "gui/coach/nb-inning-row.h"
#include "gui/coach/nb-review-chart.h"
#include "gui/coach/nb-review-dialog.h"
#include "gui/records/nb-record-row.h"
#include "gui/widgets.h"
#include "gui/window-fixture.h"
#include "support/programs.h"

/* No search closes on this position in time, so the coach is still thinking after the call. */
#define HARD_GAME "--zero --secret 70135"
#define HARD_GUESSES "12345 12346"

static const char *entered(const WindowFixture *fixture)
{
    return gtk_editable_get_text(window_entry(fixture));
}

static gboolean shows_facts(const WindowFixture *fixture)
{
    return find_widget(fixture->window, NB_TYPE_FACTS_CARD) != NULL;
}

static void ask_for_guess(const WindowFixture *fixture)
{
    window_act(fixture, "win.coach");
    window_act(fixture, "win.coach");
    WAIT_UNTIL(entered(fixture)[0] != '\0');
    settle();
}

static void await_review(const WindowFixture *fixture)
{
    g_assert_true(NB_IS_REVIEW_DIALOG(window_top(fixture)));
    WAIT_UNTIL(shows(window_top(fixture), "자세히"));
    settle();
}

static char *read_row(const WindowFixture *fixture, guint index)
{
    g_autoptr(GPtrArray) rows = list_widgets(window_top(fixture), NB_TYPE_INNING_ROW);

    g_assert_cmpuint(index, <, rows->len);
    return read_name(g_ptr_array_index(rows, index));
}

static void test_first_step_gives_the_facts(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--secret 713");
    g_autofree char *name = NULL;

    window_play(fixture, "456 289");
    window_click(fixture, "코치");
    assert_shows(fixture, "6개 남았어요.");
    assert_spoken(fixture, "없는 숫자: 2, 4, 5, 6, 8, 9. 있는 숫자: 1, 3, 7.");
    assert_shows(fixture, "‘코치 도움’으로 기록돼요. 또 부르면");
    name = read_name(find_widget(fixture->window, NB_TYPE_FACTS_CARD));
    assert_contains(name, "1, 3, 7.");
    g_assert_cmpstr(entered(fixture), ==, "");
}

static void test_second_step_fills_the_entry(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--secret 324");

    window_play(fixture, "123 356 327 489");
    ask_for_guess(fixture);
    g_assert_true(g_str_equal(entered(fixture), "324") || g_str_equal(entered(fixture), "328"));
    assert_shows(fixture, " · 앞으로 평균 1.5번");
    assert_spoken(fixture, "코치의 선택: 3 2");
    g_assert_cmpuint(nb_game_model_get_attempts(window_model(fixture)), ==, 4);
}

static void test_following_the_coach_wins_and_is_marked(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--secret 8352");

    while (!nb_game_is_over(NB_GAME(window_model(fixture)))) {
        ask_for_guess(fixture);
        window_click(fixture, "던지기");
        g_assert_false(shows_facts(fixture));
        g_assert_cmpuint(nb_game_model_get_attempts(window_model(fixture)), <=, 7);
    }
    g_assert_false(g_action_group_get_action_enabled(G_ACTION_GROUP(fixture->window), "coach"));
    window_act(fixture, "win.records");
    assert_shows(fixture, "코치 도움");
}

static void test_the_next_game_is_not_marked(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--secret 713,425");

    window_act(fixture, "win.coach");
    window_play(fixture, "713 1");
    g_assert_false(nb_game_model_is_coached(window_model(fixture)));
    g_assert_false(shows_facts(fixture));
}

/* A later answer can only be the later question's, as the first would name another count. */
static void test_a_guess_cancels_the_search(void)
{
    g_autoptr(WindowFixture) fixture = window_open(HARD_GAME);

    window_play(fixture, HARD_GUESSES);
    window_act(fixture, "win.coach");
    window_act(fixture, "win.coach");
    window_play(fixture, "70153 70315 07135 71035");
    g_assert_cmpstr(entered(fixture), ==, "");
    ask_for_guess(fixture);
    g_assert_cmpstr(entered(fixture), ==, "70135");
}

static void test_typing_is_not_overwritten(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--secret 713");

    window_play(fixture, "123");
    window_act(fixture, "win.coach");
    g_action_group_activate_action(G_ACTION_GROUP(fixture->window), "coach", NULL);
    gtk_editable_set_text(window_entry(fixture), "98");
    WAIT_UNTIL(shows(fixture->window, "던져보기 가장 좋은 숫자"));
    g_assert_cmpstr(entered(fixture), ==, "98");
}

static void test_standing_facts_mark_the_game(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--secret 713");

    g_assert_false(shows_facts(fixture));
    g_settings_set_boolean(fixture->settings, "show-candidates", TRUE);
    settle();
    assert_shows(fixture, "504개");
    g_assert_false(nb_game_model_is_coached(window_model(fixture)));
    window_play(fixture, "456");
    assert_shows(fixture, "120개");
    assert_shows(fixture, "‘코치 도움’으로 기록돼요.");
    g_assert_true(nb_game_model_is_coached(window_model(fixture)));
    window_play(fixture, "713");
    g_assert_false(shows_facts(fixture));
}

static void test_review_tells_each_inning(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--secret 713");
    g_autofree char *first = NULL;
    g_autofree char *wasted = NULL;

    window_play(fixture, "456 654 713");
    window_click(fixture, "돌아보기");
    await_review(fixture);
    assert_spoken(fixture, "운은 좋았지만, 더 좋은 숫자를 고를 기회가 있었어요. 3번 만에");
    first = read_row(fixture, 0);
    assert_contains(first, "1회, 4 5 6, 낫싱, 최고의 선택");
    wasted = read_row(fixture, 1);
    assert_contains(wasted, "아쉬운 선택");
    assert_contains(wasted, "평균 1.00번 더 빨리");
    assert_contains(wasted, "1회 힌트(4 5 6, 낫싱)");
    assert_shows(fixture, "504개 → 120개");
}

static void test_review_keeps_the_sum_under_details(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--secret 713");

    window_play(fixture, "713");
    window_act(fixture, "win.review");
    await_review(fixture);
    assert_hides(fixture, "= 코치 평균");
    gtk_widget_activate(find_widget(window_top(fixture), GTK_TYPE_EXPANDER));
    WAIT_UNTIL(shows(window_top(fixture), "= 코치 평균"));
    assert_shows(fixture, "1 = 코치 평균 4.64 + 선택의 손해 0.00 − 행운 3.64");
}

static void test_the_chart_can_be_read(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--secret 713");
    g_autofree char *name = NULL;

    window_play(fixture, "456 289 713");
    window_act(fixture, "win.review");
    name = read_name(find_widget(window_top(fixture), NB_TYPE_CHART));
    g_assert_true(g_regex_match_simple("504.*120.*6.*1", name, 0, 0));
}

static void test_a_game_given_up_is_reviewed_from_the_records(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--secret 713");

    window_play(fixture, "123 456");
    window_click(fixture, "포기");
    window_click(fixture, "포기");
    window_play(fixture, "1");
    window_act(fixture, "win.records");
    gtk_widget_activate(
        gtk_widget_get_parent(find_widget(window_top(fixture), NB_TYPE_RECORD_ROW)));
    await_review(fixture);
    assert_shows(fixture, "정답 713");
    assert_shows(fixture, "2회");
}

static void test_no_review_before_the_end(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--secret 713");

    window_play(fixture, "123");
    window_act(fixture, "win.review");
    assert_shows(fixture, "돌아보기는 게임을 마친 뒤에 볼 수 있습니다.");
    assert_hides(fixture, "713");
}

static void test_rows_stand_before_they_are_rated(void)
{
    g_autoptr(WindowFixture) fixture = window_open(HARD_GAME);

    window_play(fixture, HARD_GUESSES " 70135");
    g_action_group_activate_action(G_ACTION_GROUP(fixture->window), "review", NULL);
    assert_shows(fixture, "코치가 게임을 살펴보고 있어요");
    assert_shows(fixture, "30240개 →");
    await_review(fixture);
    assert_shows(fixture, "(추정)");
}

/* Closing the fixture checks that the window and the application are finalized. */
static void test_quitting_mid_search(void)
{
    g_autoptr(WindowFixture) fixture = window_open(HARD_GAME);

    window_play(fixture, HARD_GUESSES);
    window_act(fixture, "win.coach");
    window_act(fixture, "win.coach");
    window_relaunch(fixture, "--secret 713");
    g_assert_false(shows_facts(fixture));
}

int main(int argc, char **argv)
{
    window_init(&argc, &argv);
    g_test_add_func("/advice/facts", test_first_step_gives_the_facts);
    g_test_add_func("/advice/guess", test_second_step_fills_the_entry);
    g_test_add_func("/advice/whole-game", test_following_the_coach_wins_and_is_marked);
    g_test_add_func("/advice/next-game", test_the_next_game_is_not_marked);
    g_test_add_func("/advice/cancelled", test_a_guess_cancels_the_search);
    g_test_add_func("/advice/typing", test_typing_is_not_overwritten);
    g_test_add_func("/advice/standing-facts", test_standing_facts_mark_the_game);
    g_test_add_func("/advice/quit", test_quitting_mid_search);
    g_test_add_func("/review/innings", test_review_tells_each_inning);
    g_test_add_func("/review/sum", test_review_keeps_the_sum_under_details);
    g_test_add_func("/review/chart", test_the_chart_can_be_read);
    g_test_add_func("/review/given-up", test_a_game_given_up_is_reviewed_from_the_records);
    g_test_add_func("/review/unfinished", test_no_review_before_the_end);
    g_test_add_func("/review/fills-in", test_rows_stand_before_they_are_rated);
    return window_run();
}
