/* The puzzle's levels and the lessons, in the window. */
#include "gui/keyboard.h"
#include "gui/modes.h"
#include "gui/widgets.h"
#include "gui/widgets/nb-hint-row.h"
#include "gui/widgets/nb-keypad-key.h"
#include "gui/widgets/nb-lamps.h"
#include "gui/widgets/nb-marked-code.h"
#include "modes/lesson/nb-course.h"

static void assert_level(const WindowFixture *fixture, const char *label)
{
    g_assert_true(
        gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(find_button(fixture->window, label))));
}

static void test_the_level_is_remembered(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--mode puzzle --secret 425");

    assert_level(fixture, "쉬움");
    window_click(fixture, "어려움");
    assert_level(fixture, "어려움");
    window_relaunch(fixture, "--mode puzzle --secret 425");
    assert_level(fixture, "어려움");
    window_enter(fixture, "123");
    window_click(fixture, "보통");
    window_click(fixture, "계속하기");
    assert_level(fixture, "어려움");
    window_enter(fixture, "425");
    window_act(fixture, "win.records");
    assert_shows(fixture, "어려움: 1게임 · 평균 2.0회");
    assert_shows(fixture, "어려움 · 단서");
}

static void test_a_wrong_answer_shows_no_hint(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--mode puzzle --secret 425");
    g_autofree char *lamps = read_name(find_widget(fixture->window, NB_TYPE_LAMPS));
    g_autoptr(GPtrArray) rows = NULL;
    g_autofree char *row = NULL;
    g_autofree char *lamps_after = NULL;

    window_enter(fixture, "452");
    rows = list_widgets(fixture->window, NB_TYPE_HINT_ROW);
    row = read_name(rows->pdata[rows->len - 1]);
    lamps_after = read_name(find_widget(fixture->window, NB_TYPE_LAMPS));
    g_assert_cmpstr(row, ==, "1회, 4 5 2, 오답");
    g_assert_false(shows(rows->pdata[rows->len - 1], "볼"));
    g_assert_cmpstr(lamps_after, ==, lamps);
    assert_spoken(fixture, "1회, 4 5 2, 오답");
}

static void test_the_end_offers_a_next_step(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--mode puzzle --secret 425");

    window_enter(fixture, "425");
    window_click(fixture, "보통 단계 풀기");
    assert_level(fixture, "보통");
    window_act(fixture, "win.give-up");
    window_click(fixture, "요령 배우기");
    assert_shows(fixture, "12개 중 0개를 마쳤습니다.");
}

static NbCourse *course_of(const WindowFixture *fixture)
{
    return nb_property_get_pointer(window_manager(fixture), "activity");
}

static void hear_out(const WindowFixture *fixture)
{
    while (nb_course_get_stage(course_of(fixture)) == NB_COURSE_TELLING) {
        window_click(fixture, "다음");
    }
}

static void test_the_guided_game_leaves_no_record(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--secret 135,713");

    window_click(fixture, "코치와 한 판 배우기");
    window_enter(fixture, "456");
    assert_spoken(fixture, "456의 힌트는 낫싱이에요.");
    window_enter(fixture, "77");
    assert_shows(fixture, "3자리 숫자를 입력해주세요.");
    window_play(fixture, "123 713");
    assert_shows(fixture, "3번 만에 정답을 찾았어요!");
    hear_out(fixture);
    window_click(fixture, "게임 하기");
    g_assert_null(find_button(fixture->window, "코치와 한 판 배우기"));
    g_assert_cmpuint(g_list_model_get_n_items(
                         G_LIST_MODEL(nb_game_manager_get_records(window_manager(fixture)))),
                     ==, 0);
    window_act(fixture, "win.mode::lesson");
    keyboard_press(fixture->window, "<Control>o");
    assert_shows(fixture, "12개 중 1개를 마쳤습니다.");
}

static void test_a_lesson_is_left_without_a_question(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--mode lesson --secret 713");

    window_pick_row(fixture, "코치와 한 판");
    window_enter(fixture, "123");
    window_act(fixture, "win.play-choice::balls-need-all");
    assert_shows(fixture, "볼로 자리 찾기 · 예시");
    window_act(fixture, "win.digits(4)");
    g_assert_cmpuint(nb_game_get_rules(NB_GAME(window_model(fixture))).length, ==, 4);
    hear_out(fixture);
    window_act(fixture, "win.mark(4)");
    window_act(fixture, "app.quit");
    g_assert_null(fixture->window);
}

/* Without the mouse: the cells are marked from the grid, which has the focus by itself. */
static void test_cells_are_marked_by_key(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--mode lesson");
    g_autoptr(GArray) clues = NULL;

    window_act(fixture, "win.play-choice::strikes");
    hear_out(fixture);
    clues = nb_game_model_list_clues(window_model(fixture));
    for (guint place = 0; place < 3; place++) {
        const char key[] = {(char)('0' + g_array_index(clues, NbClue, 0).guess.digits[place]), 0};

        assert_hides(fixture, "맞아요!");
        keyboard_press(fixture->window, key);
        keyboard_press(fixture->window, "Down");
        keyboard_press(fixture->window, "Return");
    }
    assert_spoken(fixture, "맞아요!");
    keyboard_press(fixture->window, "<Control>o");
    assert_shows(fixture, "12개 중 0개를 마쳤습니다.");
}

static WindowFixture *open_question(const char *action)
{
    WindowFixture *fixture = window_open("--mode lesson");

    window_act(fixture, action);
    hear_out(fixture);
    return fixture;
}

static NbCode read_guess(const WindowFixture *fixture)
{
    return g_array_index(nb_course_get_exercise(course_of(fixture))->problem.clues, NbClue, 0)
        .guess;
}

static NbFactSet read_marks(const WindowFixture *fixture)
{
    return nb_fact_set_of_notes(nb_game_model_get_notes(window_model(fixture)),
                                (NbRules){3, FALSE});
}

/* The middle of a guess of three digits is its second. */
static void test_a_digit_is_pressed_where_it_is_drawn(void)
{
    g_autoptr(WindowFixture) fixture = open_question("win.play-choice::read-hint");
    guint digit = read_guess(fixture).digits[1];

    pointer_click(find_widget(fixture->window, NB_TYPE_MARKED_CODE), 1);
    g_assert_cmphex(nb_course_get_card(course_of(fixture))->digits, ==, 1U << digit);
    window_act(fixture, "win.play-choice::cross-out");
    hear_out(fixture);
    digit = read_guess(fixture).digits[1];
    pointer_click(find_widget(fixture->window, NB_TYPE_MARKED_CODE), 1);
    g_assert_cmphex(read_marks(fixture).no, ==, nb_cells_in_place(NB_ANYWHERE, 1U << digit));
    window_act(fixture, "win.play-choice::strikes");
    hear_out(fixture);
    digit = read_guess(fixture).digits[1];
    pointer_click(find_widget(fixture->window, NB_TYPE_MARKED_CODE), 1);
    g_assert_cmphex(read_marks(fixture).no, ==, nb_cells_in_place(1, 1U << digit));
}

static void test_only_an_answer_can_be_pressed(void)
{
    g_autoptr(WindowFixture) fixture = open_question("win.play-choice::cross-out");
    g_autoptr(GPtrArray) keys = list_widgets(fixture->window, NB_TYPE_KEYPAD_KEY);
    const NbCells asked = nb_cells_in_place(NB_ANYWHERE, nb_code_digit_mask(read_guess(fixture)));

    for (guint i = 0; i < keys->len; i++) {
        pointer_click(keys->pdata[i], 1);
    }
    g_assert_cmphex(read_marks(fixture).no, ==, asked);
    for (char key[] = "1"; key[0] <= '9'; key[0]++) {
        keyboard_press(fixture->window, key);
    }
    g_assert_cmphex(read_marks(fixture).no, ==, 0);
    g_assert_cmphex(read_marks(fixture).yes, ==, asked);
}

static void test_the_grid_comes_with_its_lesson(void)
{
    g_autoptr(WindowFixture) fixture = open_question("win.play-choice::find-in");

    keyboard_press(fixture->window, "F2");
    assert_hides(fixture, "첫째");
    window_act(fixture, "win.play-choice::strikes");
    window_click(fixture, "다음");
    assert_shows(fixture, "새로 나온 표는");
    assert_shows(fixture, "첫째");
}

static void test_a_lesson_goes_on_after_a_relaunch(void)
{
    g_autoptr(WindowFixture) fixture = open_question("win.play-choice::read-hint");

    for (char key[] = "1"; nb_course_get_reply(course_of(fixture)) != NB_REPLY_NONE; key[0]++) {
        keyboard_press(fixture->window, key);
    }
    window_relaunch(fixture, "--mode lesson");
    window_pick_row(fixture, "힌트 읽기");
    assert_shows(fixture, "힌트 읽기 · 문제 2/4");
}

static void test_one_press_chooses_a_strike(void)
{
    g_autoptr(WindowFixture) fixture = open_question("win.play-choice::strikes");
    g_autofree char *thrown = NULL;
    NbCode guess = read_guess(fixture);

    thrown = g_strdup_printf("그럼 %u, %u, %u", guess.digits[0], guess.digits[1], guess.digits[2]);
    assert_shows(fixture, thrown);
    nb_progress_set(nb_game_manager_get_context(window_manager(fixture))->progress, "lesson-left/",
                    "strikes", "8");
    window_act(fixture, "win.play-choice::strikes");
    assert_shows(fixture, "어느 숫자가 스트라이크일까요?");
    for (guint i = 0; i < 3; i++) {
        const NbProblem *problem = &nb_course_get_exercise(course_of(fixture))->problem;
        const char key[] = {(char)('0' + problem->secret.digits[i]), 0};

        keyboard_press(fixture->window, key);
        keyboard_press(fixture->window, "Down");
    }
    keyboard_press(fixture->window, "Return");
    assert_spoken(fixture, "맞아요!");
}

int main(int argc, char **argv)
{
    window_init(&argc, &argv);
    g_test_add_func("/learning/level", test_the_level_is_remembered);
    g_test_add_func("/learning/no-hint", test_a_wrong_answer_shows_no_hint);
    g_test_add_func("/learning/next-step", test_the_end_offers_a_next_step);
    g_test_add_func("/learning/guided-game", test_the_guided_game_leaves_no_record);
    g_test_add_func("/learning/no-question", test_a_lesson_is_left_without_a_question);
    g_test_add_func("/learning/cells", test_cells_are_marked_by_key);
    g_test_add_func("/learning/drawn-digit", test_a_digit_is_pressed_where_it_is_drawn);
    g_test_add_func("/learning/only-answers", test_only_an_answer_can_be_pressed);
    g_test_add_func("/learning/grid", test_the_grid_comes_with_its_lesson);
    g_test_add_func("/learning/relaunch", test_a_lesson_goes_on_after_a_relaunch);
    g_test_add_func("/learning/chooses", test_one_press_chooses_a_strike);
    return window_run();
}
