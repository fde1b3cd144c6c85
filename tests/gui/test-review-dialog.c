/* The review in the window. */
#include "gui/coach/nb-inning-row.h"
#include "gui/coach/nb-review-dialog.h"
#include "gui/keyboard.h"
#include "gui/records/nb-record-row.h"
#include "gui/stored.h"
#include "gui/widgets.h"
#include "gui/widgets/nb-chart.h"
#include "modes/lesson/nb-course.h"
#include "solver/nb-review.h"
#include "support/programs.h"

static void await_review(const WindowFixture *fixture)
{
    g_assert_true(NB_IS_REVIEW_DIALOG(window_top(fixture)));
    WAIT_UNTIL(shows(window_top(fixture), "자세히"));
    settle();
}

static GtkWidget *find_row(const WindowFixture *fixture, guint index)
{
    g_autoptr(GPtrArray) rows = list_widgets(window_top(fixture), NB_TYPE_INNING_ROW);

    g_assert_cmpuint(index, <, rows->len);
    return g_ptr_array_index(rows, index);
}

static void toggle_row(const WindowFixture *fixture, guint index)
{
    g_signal_emit_by_name(find_widget(find_row(fixture, index), GTK_TYPE_BUTTON), "clicked");
}

static WindowFixture *open_review(const char *guesses)
{
    WindowFixture *fixture = window_open("--secret 713");

    window_play(fixture, guesses);
    window_act(fixture, "win.review");
    await_review(fixture);
    return fixture;
}

static void test_review_tells_each_inning(void)
{
    g_autoptr(WindowFixture) fixture = open_review("456 654 713");
    g_autofree char *first = read_name(find_widget(find_row(fixture, 0), GTK_TYPE_BUTTON));
    g_autofree char *closed = read_labels(find_row(fixture, 1));
    g_autofree char *opened = NULL;

    assert_spoken(fixture, "운은 좋았지만, 더 좋은 숫자를 고를 기회가 있었어요. 3번 만에");
    assert_contains(first, "1회, 4 5 6, 낫싱, 최고의 선택");
    g_assert_cmpstr(closed, ==, "2회\n654\n낫싱\n아쉬움\n");
    toggle_row(fixture, 1);
    opened = read_labels(find_row(fixture, 1));
    assert_contains(opened, "아쉬운 선택. 코치라면 이렇게 던졌을 거예요: ");
    assert_contains(opened, "1회 힌트(4 5 6, 낫싱)");
    assert_contains(opened, "120개 → 120개");
    g_assert_false(g_regex_match_simple("[0-9][.][0-9]", opened, 0, 0));
    toggle_row(fixture, 1);
    assert_hides(fixture, "120개 → 120개");
}

static void test_a_dozen_candidates_are_listed(void)
{
    g_autoptr(WindowFixture) fixture = open_review("456 289 713");

    toggle_row(fixture, 0);
    assert_hides(fixture, "이 힌트 뒤에 남은 후보: ");
    toggle_row(fixture, 1);
    assert_shows(fixture, "이 힌트 뒤에 남은 후보: 137, 173, 317, 371, 713, 731");
}

/* After 123, the coach prefers another number to 713. */
static void test_a_winning_throw_is_not_scolded(void)
{
    g_autoptr(WindowFixture) fixture = open_review("123 713");

    toggle_row(fixture, 1);
    assert_shows(fixture, "3스트라이크\n정답\n");
    assert_shows(fixture, "정답을 맞혔어요!");
    assert_shows(fixture, "코치만큼 잘 골랐고");
    assert_hides(fixture, "코치라면");
}

static void test_an_opened_inning_gives_the_reasons(void)
{
    g_autoptr(WindowFixture) fixture = open_review("124 356 789 713");

    toggle_row(fixture, 0);
    assert_hides(fixture, "던지기 전에");
    toggle_row(fixture, 1);
    assert_shows(fixture, "확실히 있거나 없는 숫자가 아직 없었어요.");
    window_relaunch(fixture, "--secret 713");
    window_play(fixture, "456 289 154 713");
    window_act(fixture, "win.review");
    toggle_row(fixture, 2);
    assert_shows(fixture, "던지기 전에 알 수 있었어요. 1, 3, 7은 정답에 있고, 2, 4, 5, 6, 8, 9는 "
                          "정답에 없어요.\n1회는 낫싱");
    assert_shows(fixture, "2회는 낫싱");
}

/* From the records, so that two dialogs have to make way. */
static void test_a_miss_leads_to_its_lesson(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--secret 713");
    const NbCourse *course = NULL;

    window_play(fixture, "456 654 713");
    window_act(fixture, "win.records");
    gtk_widget_activate(
        gtk_widget_get_parent(find_widget(window_top(fixture), NB_TYPE_RECORD_ROW)));
    await_review(fixture);
    toggle_row(fixture, 2);
    assert_hides(fixture, "놓친 방법 배우기: ");
    toggle_row(fixture, 1);
    window_click(fixture, "놓친 방법 배우기: 없는 숫자 지우기");
    g_assert_true(window_top(fixture) == fixture->window);
    course = nb_property_get_pointer(window_manager(fixture), "activity");
    g_assert_true(nb_course_get_lesson(course) ==
                  nb_lesson_for_technique(NB_TECHNIQUE_MATCHES_USED_UP));
}

static void review_stored_game(WindowFixture *fixture, guint misses)
{
    store_long_game("713", misses);
    window_relaunch(fixture, "");
    window_act(fixture, "win.records");
    window_click(fixture, "통산 기록");
    wait_for_frame(window_top(fixture));
    window_click(fixture, "지난 게임 보기 (1)");
    keyboard_press(window_top(fixture), "<Control>e");
}

static guint count_rows(const WindowFixture *fixture)
{
    g_autoptr(GPtrArray) rows = list_widgets(window_top(fixture), NB_TYPE_INNING_ROW);

    return rows->len;
}

static void test_a_long_game_has_a_short_chart(void)
{
    g_autoptr(WindowFixture) fixture = window_open("");
    g_autofree char *chart = NULL;

    review_stored_game(fixture, 49);
    await_review(fixture);
    chart = read_name(find_widget(window_top(fixture), NB_TYPE_CHART));
    g_assert_true(g_regex_match_simple(": 504, 36(, [0-9]+){1,10}$", chart, 0, 0));
    g_assert_cmpuint(count_rows(fixture), ==, 50);
    assert_shows(fixture, "50회\n713\n3스트라이크\n정답");
}

static void test_too_long_a_game_is_refused(void)
{
    g_autoptr(WindowFixture) fixture = window_open("");

    review_stored_game(fixture, NB_MAX_REVIEWED_GUESSES);
    assert_shows(fixture, "1,000번 넘게 던진 게임은 돌아볼 수 없습니다.");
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

/* Throwing the same digits again leaves thousands of candidates, which no book holds. */
static void test_rows_stand_before_they_are_rated(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--zero --secret 70135");

    window_play(fixture, "01246 10246 70135");
    g_action_group_activate_action(G_ACTION_GROUP(fixture->window), "review", NULL);
    assert_shows(fixture, "코치가 게임을 살펴보고 있어요");
    toggle_row(fixture, 0);
    assert_shows(fixture, "30240개 →");
    await_review(fixture);
    assert_shows(fixture, "(추정)");
}

int main(int argc, char **argv)
{
    window_init(&argc, &argv);
    g_test_add_func("/review/innings", test_review_tells_each_inning);
    g_test_add_func("/review/sum", test_review_keeps_the_sum_under_details);
    g_test_add_func("/review/chart", test_the_chart_can_be_read);
    g_test_add_func("/review/given-up", test_a_game_given_up_is_reviewed_from_the_records);
    g_test_add_func("/review/unfinished", test_no_review_before_the_end);
    g_test_add_func("/review/fills-in", test_rows_stand_before_they_are_rated);
    g_test_add_func("/review/candidates", test_a_dozen_candidates_are_listed);
    g_test_add_func("/review/winning-throw", test_a_winning_throw_is_not_scolded);
    g_test_add_func("/review/long-game", test_a_long_game_has_a_short_chart);
    g_test_add_func("/review/reasons", test_an_opened_inning_gives_the_reasons);
    g_test_add_func("/review-dialog/too-long-a-game-is-refused", test_too_long_a_game_is_refused);
    g_test_add_func("/review/lesson", test_a_miss_leads_to_its_lesson);
    return window_run();
}
