/* The coach in the window: advice in two steps, the standing facts, and the review. */
#include "gui/coach/nb-facts-card.h"
#include "gui/coach/nb-inning-row.h"
#include "gui/coach/nb-review-chart.h"
#include "gui/coach/nb-review-dialog.h"
#include "gui/records/nb-record-row.h"
#include "gui/stage.h"
#include "gui/widgets.h"
#include "support/programs.h"

/* No search closes on this position in time, so the coach is still thinking after the call. */
#define HARD_GAME "--zero --secret 70135"
#define HARD_GUESSES "12345 12346"

static const char *entered(const Stage *stage)
{
    return gtk_editable_get_text(stage_entry(stage));
}

static gboolean shows_facts(const Stage *stage)
{
    return find_widget(stage->window, NB_TYPE_FACTS_CARD) != NULL;
}

static void ask_for_guess(const Stage *stage)
{
    stage_act(stage, "win.coach");
    stage_act(stage, "win.coach");
    WAIT_UNTIL(entered(stage)[0] != '\0');
    settle();
}

static void await_review(const Stage *stage)
{
    g_assert_true(NB_IS_REVIEW_DIALOG(stage_top(stage)));
    WAIT_UNTIL(shows(stage_top(stage), "자세히"));
    settle();
}

static char *read_row(const Stage *stage, guint index)
{
    g_autoptr(GPtrArray) rows = list_widgets(stage_top(stage), NB_TYPE_INNING_ROW);

    g_assert_cmpuint(index, <, rows->len);
    return read_name(g_ptr_array_index(rows, index));
}

static void test_first_step_gives_the_facts(void)
{
    g_autoptr(Stage) stage = stage_open("--secret 713");
    g_autofree char *name = NULL;

    stage_play(stage, "456 289");
    stage_click(stage, "코치");
    assert_shows(stage, "6개 남았습니다.");
    assert_spoken(stage, "없는 숫자는 2, 4, 5, 6, 8, 9입니다. 있는 숫자는 1, 3, 7입니다.");
    assert_shows(stage, "‘코치 도움’으로 기록됩니다. 또 부르면");
    name = read_name(find_widget(stage->window, NB_TYPE_FACTS_CARD));
    assert_contains(name, "1, 3, 7.");
    g_assert_cmpstr(entered(stage), ==, "");
}

static void test_second_step_fills_the_entry(void)
{
    g_autoptr(Stage) stage = stage_open("--secret 324");

    stage_play(stage, "123 356 327 489");
    ask_for_guess(stage);
    g_assert_true(g_str_equal(entered(stage), "324") || g_str_equal(entered(stage), "328"));
    assert_shows(stage, "(증명됨) · 앞으로 평균 1.5번");
    assert_spoken(stage, "코치의 선택: 3 2");
    g_assert_cmpuint(nb_game_model_get_attempts(stage_model(stage)), ==, 4);
}

static void test_following_the_coach_wins_and_is_marked(void)
{
    g_autoptr(Stage) stage = stage_open("--secret 8352");

    while (!nb_game_model_is_over(stage_model(stage))) {
        ask_for_guess(stage);
        stage_click(stage, "던지기");
        g_assert_false(shows_facts(stage));
        g_assert_cmpuint(nb_game_model_get_attempts(stage_model(stage)), <=, 7);
    }
    g_assert_false(g_action_group_get_action_enabled(G_ACTION_GROUP(stage->window), "coach"));
    stage_act(stage, "win.records");
    assert_shows(stage, "코치 도움");
}

static void test_the_next_game_is_not_marked(void)
{
    g_autoptr(Stage) stage = stage_open("--secret 713,425");

    stage_act(stage, "win.coach");
    stage_play(stage, "713 1");
    g_assert_false(nb_game_model_is_coached(stage_model(stage)));
    g_assert_false(shows_facts(stage));
}

/* A later answer can only be the later question's, as the first would name another count. */
static void test_a_guess_cancels_the_search(void)
{
    g_autoptr(Stage) stage = stage_open(HARD_GAME);

    stage_play(stage, HARD_GUESSES);
    stage_act(stage, "win.coach");
    stage_act(stage, "win.coach");
    stage_play(stage, "70153 70315 07135 71035");
    g_assert_cmpstr(entered(stage), ==, "");
    ask_for_guess(stage);
    g_assert_cmpstr(entered(stage), ==, "70135");
}

static void test_typing_is_not_overwritten(void)
{
    g_autoptr(Stage) stage = stage_open("--secret 713");

    stage_play(stage, "123");
    stage_act(stage, "win.coach");
    g_action_group_activate_action(G_ACTION_GROUP(stage->window), "coach", NULL);
    gtk_editable_set_text(stage_entry(stage), "98");
    WAIT_UNTIL(shows(stage->window, "최선의 숫자"));
    g_assert_cmpstr(entered(stage), ==, "98");
}

static void test_standing_facts_mark_the_game(void)
{
    g_autoptr(Stage) stage = stage_open("--secret 713");

    g_assert_false(shows_facts(stage));
    g_settings_set_boolean(stage->settings, "show-candidates", TRUE);
    settle();
    assert_shows(stage, "504개");
    g_assert_false(nb_game_model_is_coached(stage_model(stage)));
    stage_play(stage, "456");
    assert_shows(stage, "120개");
    assert_shows(stage, "‘코치 도움’으로 기록됩니다.");
    g_assert_true(nb_game_model_is_coached(stage_model(stage)));
    stage_play(stage, "713");
    g_assert_false(shows_facts(stage));
}

static void test_review_tells_each_inning(void)
{
    g_autoptr(Stage) stage = stage_open("--secret 713");
    g_autofree char *first = NULL;
    g_autofree char *wasted = NULL;

    stage_play(stage, "456 654 713");
    stage_click(stage, "돌아보기");
    await_review(stage);
    assert_spoken(stage, "운은 좋았지만, 더 좋은 숫자를 고를 기회가 있었습니다. 3번 만에");
    first = read_row(stage, 0);
    assert_contains(first, "1회, 4 5 6, 낫싱, 최고의 선택");
    wasted = read_row(stage, 1);
    assert_contains(wasted, "아쉬운 선택");
    assert_contains(wasted, "평균 1.00번 더 빨리");
    assert_contains(wasted, "1회 힌트(4 5 6, 낫싱)");
    assert_shows(stage, "504개 → 120개");
}

static void test_review_keeps_the_sum_under_details(void)
{
    g_autoptr(Stage) stage = stage_open("--secret 713");

    stage_play(stage, "713");
    stage_act(stage, "win.review");
    await_review(stage);
    assert_hides(stage, "= 코치 평균");
    gtk_widget_activate(find_widget(stage_top(stage), GTK_TYPE_EXPANDER));
    WAIT_UNTIL(shows(stage_top(stage), "= 코치 평균"));
    assert_shows(stage, "1 = 코치 평균 4.64 + 선택의 손해 0.00 − 행운 3.64");
}

static void test_the_chart_can_be_read(void)
{
    g_autoptr(Stage) stage = stage_open("--secret 713");
    g_autofree char *name = NULL;

    stage_play(stage, "456 289 713");
    stage_act(stage, "win.review");
    name = read_name(find_widget(stage_top(stage), NB_TYPE_CHART));
    g_assert_true(g_regex_match_simple("504.*120.*6.*1", name, 0, 0));
}

static void test_a_game_given_up_is_reviewed_from_the_records(void)
{
    g_autoptr(Stage) stage = stage_open("--secret 713");

    stage_play(stage, "123 456");
    stage_click(stage, "포기");
    stage_click(stage, "포기");
    stage_play(stage, "1");
    stage_act(stage, "win.records");
    gtk_widget_activate(find_widget(stage_top(stage), NB_TYPE_RECORD_ROW));
    await_review(stage);
    assert_shows(stage, "정답 713");
    assert_shows(stage, "2회");
}

static void test_no_review_before_the_end(void)
{
    g_autoptr(Stage) stage = stage_open("--secret 713");

    stage_play(stage, "123");
    stage_act(stage, "win.review");
    assert_shows(stage, "돌아보기는 게임을 마친 뒤에 볼 수 있습니다.");
    assert_hides(stage, "713");
}

static void test_rows_stand_before_they_are_rated(void)
{
    g_autoptr(Stage) stage = stage_open(HARD_GAME);

    stage_play(stage, HARD_GUESSES " 70135");
    g_action_group_activate_action(G_ACTION_GROUP(stage->window), "review", NULL);
    assert_shows(stage, "코치가 게임을 살펴보고 있습니다");
    assert_shows(stage, "30240개 →");
    await_review(stage);
    assert_shows(stage, "(추정)");
}

/* Closing the stage checks that the window and the application are finalized. */
static void test_quitting_mid_search(void)
{
    g_autoptr(Stage) stage = stage_open(HARD_GAME);

    stage_play(stage, HARD_GUESSES);
    stage_act(stage, "win.coach");
    stage_act(stage, "win.coach");
    stage_relaunch(stage, "--secret 713");
    g_assert_false(shows_facts(stage));
}

int main(int argc, char **argv)
{
    stage_init(&argc, &argv);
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
    return stage_run();
}
