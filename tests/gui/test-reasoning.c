/* The coach reasoning on the board: questions, notes, suppositions, candidates and puzzles. */
#include "gui/coach/nb-coach-panel.h"
#include "gui/scenes.h"
#include "gui/widgets.h"
#include "gui/widgets/nb-hint-list.h"
#include "gui/window-fixture.h"

enum { MOST_PRESSES = 80 };

static const char *entered(const WindowFixture *fixture)
{
    return gtk_editable_get_text(window_entry(fixture));
}

static void press_until(const WindowFixture *fixture, const char *action, const char *text)
{
    for (guint presses = 0; !shows(fixture->window, text); presses++) {
        g_assert_cmpuint(presses, <, MOST_PRESSES);
        window_act(fixture, action);
    }
}

static void test_question_answer_and_notes(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--secret 251");
    NbGameModel *model = window_model(fixture);

    window_play(fixture, "123 456");
    g_assert_null(find_widget(fixture->window, NB_TYPE_COACH_PANEL));
    window_act(fixture, "win.explain");
    assert_spoken(
        fixture,
        "1회에서 2개, 2회에서 1개를 찾았어요. 벌써 3개네요. 7, 8, 9는 정답에 있을까요, 없을까요?");
    g_assert_true(nb_game_model_is_coached(model));
    g_assert_cmpuint(count_styled(find_widget(fixture->window, NB_TYPE_HINT_LIST), "cited"), ==, 2);
    g_assert_cmpuint(count_styled(fixture->window, "fact-out"), ==, 0);
    window_click(fixture, "답 보기");
    assert_spoken(fixture, "그래서 7, 8, 9는 정답에 없어요.");
    g_assert_cmpuint(count_styled(fixture->window, "fact-out"), >=, 3);
    g_assert_true(nb_notes_are_empty(nb_game_model_get_notes(model)));
    window_click(fixture, "메모에 적기");
    g_assert_cmpint(nb_game_model_get_notes(model)->marks[8], ==, NB_MARK_OUT);
    assert_hides(fixture, "메모에 적기");
    window_act(fixture, "win.undo-note");
    g_assert_true(nb_notes_are_empty(nb_game_model_get_notes(model)));
    assert_shows(fixture, "메모에 적기");
}

static void test_a_wrong_note_is_mended(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--secret 251");

    window_play(fixture, "123 456");
    window_act(fixture, "win.mark(7)");
    window_act(fixture, "win.mark(7)");
    window_act(fixture, "win.coach");
    assert_shows(fixture, "메모에 ‘7은 정답에 있어요’라고 적었네요.");
    window_act(fixture, "win.explain");
    window_click(fixture, "메모 고치기");
    g_assert_cmpint(nb_game_model_get_notes(window_model(fixture))->marks[7], ==, NB_MARK_OUT);
}

static void test_a_supposition_is_undone(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--secret 425");

    window_play(fixture, "123 134");
    press_until(fixture, "win.explain", "가정해 봐요.");
    g_assert_cmpuint(count_styled(fixture->window, "supposed"), >, 0);
    assert_hides(fixture, "메모에 적기");
    window_act(fixture, "win.explain");
    assert_shows(fixture, "4가 둘째 자리에 있다고 가정하는 중이에요.");
    press_until(fixture, "win.explain", "앞뒤가 맞지 않았어요.");
    g_assert_cmpuint(count_styled(fixture->window, "supposed"), ==, 0);
    g_assert_true(nb_notes_are_empty(nb_game_model_get_notes(window_model(fixture))));
}

static void test_the_end_of_what_is_certain(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--secret 713");

    window_play(fixture, "456");
    press_until(fixture, "win.explain", "확실히 알 수 있는 것은 여기까지예요.");
    WAIT_UNTIL(shows(fixture->window, "몇 개가 정답에 있는지 알 수 있어요."));
    g_assert_cmpstr(entered(fixture), ==, "");
    window_click(fixture, "숫자 추천");
    g_assert_cmpuint(strlen(entered(fixture)), ==, 3);
}

static void test_nothing_is_told_twice_in_a_game(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--secret 713,713");

    window_play(fixture, "456");
    press_until(fixture, "win.explain", "그래서 4, 5, 6은 정답에 없어요.");
    window_play(fixture, "289");
    g_assert_cmpuint(count_styled(fixture->window, "fact-out"), ==, 0);
    window_act(fixture, "win.explain");
    assert_shows(fixture, "2, 8, 9는 정답에 있을까요, 없을까요?");
    window_play(fixture, "713 1 456");
    window_act(fixture, "win.explain");
    assert_shows(fixture, "4, 5, 6은 정답에 있을까요, 없을까요?");
}

static void test_candidates(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--secret 713");

    window_play(fixture, "456");
    window_act(fixture, "win.coach");
    window_click(fixture, "후보 보기");
    assert_shows(fixture, "123, 127, 128,");
    assert_spoken(fixture, "1 2 3, 1 2 7,");
    window_click(fixture, "더 보기");
    assert_shows(fixture, "후보 120개 중 31번째부터 60번째까지");
}

static void test_a_puzzle_is_not_given_away(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--mode puzzle --secret 713");

    g_settings_set_boolean(fixture->settings, "show-candidates", TRUE);
    settle();
    g_assert_null(find_widget(fixture->window, NB_TYPE_COACH_PANEL));
    window_act(fixture, "win.coach");
    assert_hides(fixture, "후보 보기");
    assert_hides(fixture, "숫자 추천");
    press_until(fixture, "win.coach", "정답은 7 1 3이에요.");
    g_assert_cmpstr(entered(fixture), ==, "");
    window_act(fixture, "win.coach");
    WAIT_UNTIL(g_str_equal(entered(fixture), "713"));
}

static void test_the_solution_after_giving_up(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--mode puzzle --secret 713");

    window_act(fixture, "win.give-up");
    window_click(fixture, "풀이 보기");
    assert_spoken(fixture, "중 1번째");
    window_click(fixture, "다음 추리");
    window_click(fixture, "이전 추리");
    assert_shows(fixture, "중 1번째");
    press_until(fixture, "win.explain", "정답은 7 1 3이에요.");
    g_assert_cmpuint(count_styled(fixture->window, "fact-in"), ==, 6);
    window_click(fixture, "풀이 닫기");
    assert_shows(fixture, "정답은 713입니다.");
    g_assert_false(nb_game_model_is_coached(window_model(fixture)));
}

static void test_a_new_puzzle_ends_the_solution(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--mode puzzle --secret 713");

    window_play(fixture, "713");
    window_act(fixture, "win.explain");
    window_play(fixture, "1");
    g_assert_null(find_widget(fixture->window, NB_TYPE_COACH_PANEL));
    assert_shows(fixture, "포기");
    g_assert_cmpuint(count_styled(fixture->window, "fact-out"), ==, 0);
}

static void test_a_changed_note_is_not_quoted(void)
{
    static const char *const changes[] = {"win.undo-note", "win.mark(7)", "Fix the Note"};

    for (gsize i = 0; i < G_N_ELEMENTS(changes); i++) {
        g_autoptr(WindowFixture) fixture = scene_open(
            &(Scene){.options = "--secret 251",
                     .steps = "123|456|win.mark(7)|win.mark(7)|win.explain|win.explain"});

        assert_shows(fixture, "라고 적었네요");
        scene_take_step(fixture, changes[i]);
        assert_hides(fixture, "라고 적었네요");
        assert_shows(fixture, "그래서 7, 8, 9는 정답에 없어요.");
    }
}

int main(int argc, char **argv)
{
    window_init(&argc, &argv);
    g_test_add_func("/reasoning/question-answer-and-notes", test_question_answer_and_notes);
    g_test_add_func("/reasoning/wrong-note", test_a_wrong_note_is_mended);
    g_test_add_func("/reasoning/supposition", test_a_supposition_is_undone);
    g_test_add_func("/reasoning/end", test_the_end_of_what_is_certain);
    g_test_add_func("/reasoning/told-once", test_nothing_is_told_twice_in_a_game);
    g_test_add_func("/reasoning/candidates", test_candidates);
    g_test_add_func("/reasoning/puzzle", test_a_puzzle_is_not_given_away);
    g_test_add_func("/reasoning/solution", test_the_solution_after_giving_up);
    g_test_add_func("/reasoning/new-puzzle", test_a_new_puzzle_ends_the_solution);
    g_test_add_func("/reasoning/changed-note", test_a_changed_note_is_not_quoted);
    return window_run();
}
