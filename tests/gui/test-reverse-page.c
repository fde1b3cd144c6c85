/* The reverse game in the window. */
#include "gui/keyboard.h"
#include "gui/modes.h"
#include "gui/widgets.h"
#include "gui/widgets/nb-hint-row.h"
#include "modes/reverse/nb-reverse.h"
#include "support/games.h"

static NbReverse *reverse_of(const WindowFixture *fixture)
{
    return NB_REVERSE(nb_game_manager_get_game(window_manager(fixture)));
}

static guint count_answers(const WindowFixture *fixture)
{
    return nb_reverse_get_clues(reverse_of(fixture)).count;
}

static gboolean is_at(const WindowFixture *fixture, NbReverseStage wanted)
{
    window_await_computer(fixture);
    return nb_reverse_get_stage(reverse_of(fixture)) == wanted;
}

static void answer(const WindowFixture *fixture, NbResult result)
{
    window_type(fixture,
                (const char[]){(char)('0' + result.strikes), (char)('0' + result.balls), 0});
}

static void answer_truly_to_the_end(const WindowFixture *fixture, const char *secret)
{
    while (is_at(fixture, NB_REVERSE_ASKING)) {
        const NbCode guess = nb_reverse_get_guess(reverse_of(fixture));

        assert_spoken(fixture, nb_code_spaced(guess).str);
        assert_shows(fixture, nb_code_text(guess).str);
        answer(fixture, nb_code_judge(code_of(secret), guess));
    }
    assert_spoken(fixture, secret);
    assert_shows(fixture, "번 만에 맞혔습니다.\n1번째 게임 : 시도 횟수 - ");
}

static void test_whole_game(const char *secret)
{
    g_autofree char *options =
        g_strdup_printf("--mode reverse --zero --digits %zu", strlen(secret));
    g_autoptr(WindowFixture) fixture = window_open(options);

    answer_truly_to_the_end(fixture, secret);
    window_enter(fixture, "1");
    g_assert_true(is_at(fixture, NB_REVERSE_ASKING));
    assert_shows(fixture, "2번째 게임");
}

static void test_two_clicks_in_either_order(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--mode reverse");

    g_assert_true(is_at(fixture, NB_REVERSE_ASKING));
    g_assert_null(find_button(fixture->window, "4볼"));
    window_click(fixture, "1볼");
    window_click(fixture, "2볼");
    assert_spoken(fixture, "2볼. 몇 스트라이크인가요?");
    window_click(fixture, "1스트라이크");
    assert_shows(fixture, "2볼\n1스트라이크");
}

static void test_an_impossible_answer_is_refused(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--mode reverse");

    window_type(fixture, "21");
    assert_shows(fixture, "남은 하나는 볼이 될 수 없습니다.");
    assert_spoken(fixture, "나올 수 없는 답입니다.");
    window_type(fixture, "7");
    assert_shows(fixture, "합이 자릿수보다 많습니다.");
    g_assert_cmpuint(count_answers(fixture), ==, 0);
    window_type(fixture, "2");
    keyboard_press(fixture->window, "BackSpace");
    window_type(fixture, "01");
    assert_shows(fixture, "1볼\n2아웃");
    assert_hides(fixture, "나올 수 없는");
}

static void test_any_answer_can_be_corrected(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--mode reverse");

    window_type(fixture, "10");
    keyboard_press(fixture->window, "Up");
    assert_shows(fixture, "1회의 답을 고쳐주세요");
    keyboard_press(fixture->window, "Escape");
    assert_spoken(fixture, "2회, ");
    window_pick_row(fixture, "1스트라이크");
    window_type(fixture, "02");
    g_assert_cmpuint(count_answers(fixture), ==, 1);
    assert_shows(fixture, "2볼\n1아웃");
    assert_shows(fixture, "몇 스트라이크 몇 볼인가요?");
}

static WindowFixture *open_contradicted(void)
{
    WindowFixture *fixture = window_open("--mode reverse");

    while (is_at(fixture, NB_REVERSE_ASKING)) {
        window_type(fixture, "00");
    }
    return fixture;
}

static void assert_flagged(const WindowFixture *fixture, guint index, const char *flag,
                           gboolean expected)
{
    g_autoptr(GPtrArray) rows = list_widgets(fixture->window, NB_TYPE_HINT_ROW);
    g_autofree char *name = read_name(rows->pdata[index]);

    g_assert_cmpint(shows(rows->pdata[index], flag), ==, expected);
    g_assert_cmpint(strstr(name, flag) != NULL, ==, expected);
}

/* Without the last answer, the ones before it had a number that fitted. */
static void test_a_contradiction_points_to_the_suspects(void)
{
    g_autoptr(WindowFixture) fixture = open_contradicted();
    const guint last = count_answers(fixture) - 1;

    assert_spoken(fixture, "남은 후보가 없습니다.");
    assert_flagged(fixture, last, "틀렸을 수 있음", TRUE);
    window_relaunch(fixture, "--mode reverse");
    assert_flagged(fixture, last, "틀렸을 수 있음", TRUE);
    keyboard_press(fixture->window, "Up");
    assert_spoken(fixture, "틀렸을 수 있음");
    keyboard_press(fixture->window, "Down");
    assert_shows(fixture, "생각한 숫자를 알려주세요");
}

static void test_a_correction_ends_the_contradiction(void)
{
    g_autoptr(WindowFixture) fixture = open_contradicted();
    const NbClues clues = nb_reverse_get_clues(reverse_of(fixture));
    const NbClues earlier = {clues.items, clues.count - 1};
    NbCode secret = code_of("123");

    for (guint i = 0; nb_clues_find_broken(earlier, secret) >= 0; i++) {
        secret = nb_code_at(rules_of("123"), i);
    }
    keyboard_press(fixture->window, "Up");
    answer(fixture, nb_code_judge(secret, clues.items[earlier.count].guess));
    assert_hides(fixture, "틀렸을 수 있음");
    answer_truly_to_the_end(fixture, nb_code_text(secret).str);
}

static void test_the_told_number_shows_the_wrong_answers(void)
{
    g_autoptr(WindowFixture) fixture = open_contradicted();
    const NbClues clues = nb_reverse_get_clues(reverse_of(fixture));

    window_enter(fixture, "42");
    assert_shows(fixture, "3자리 숫자를 입력해주세요.");
    window_enter(fixture, "425");
    assert_spoken(fixture, "425 기준으로");
    for (guint i = 0; i < clues.count; i++) {
        assert_flagged(fixture, i, "맞는 답: ", !nb_clue_fits(clues.items[i], code_of("425")));
    }
    g_assert_true(gtk_widget_is_focus(find_button(fixture->window, "고치고 계속")));
    window_click(fixture, "고치고 계속");
    assert_hides(fixture, "맞는 답");
    answer_truly_to_the_end(fixture, "425");
}

static void test_giving_up_in_a_correction(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--mode reverse");

    window_type(fixture, "10");
    window_pick_row(fixture, "1스트라이크");
    window_click(fixture, "포기");
    assert_shows(fixture, "그만둘까요?");
    window_click(fixture, "포기");
    assert_spoken(fixture, "게임을 그만두었습니다.");
    window_type(fixture, "1");
    g_assert_cmpstr(gtk_editable_get_text(window_entry(fixture)), ==, "1");
}

static void test_the_pad_and_the_rows_name_each_key(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--mode reverse");

    window_type(fixture, "1");
    assert_shows(fixture, "첫째 키\n1스트라이크\n");
    assert_shows(fixture, "둘째 키\n? 볼");
    keyboard_press(fixture->window, "BackSpace");
    assert_shows(fixture, "첫째 키\n? 스트라이크");
    window_type(fixture, "02");
    assert_shows(fixture, "2볼\n1아웃\n키 순서: 0스트라이크 → 2볼");
}

int main(int argc, char **argv)
{
    window_init(&argc, &argv);
    g_test_add_data_func("/reverse/whole/3", "042", (GTestDataFunc)test_whole_game);
    g_test_add_data_func("/reverse/whole/5", "97031", (GTestDataFunc)test_whole_game);
    g_test_add_func("/reverse/clicks", test_two_clicks_in_either_order);
    g_test_add_func("/reverse/impossible", test_an_impossible_answer_is_refused);
    g_test_add_func("/reverse/correction", test_any_answer_can_be_corrected);
    g_test_add_func("/reverse/contradiction/suspects", test_a_contradiction_points_to_the_suspects);
    g_test_add_func("/reverse/contradiction/corrected", test_a_correction_ends_the_contradiction);
    g_test_add_func("/reverse/contradiction/told", test_the_told_number_shows_the_wrong_answers);
    g_test_add_func("/reverse/giving-up", test_giving_up_in_a_correction);
    g_test_add_func("/reverse/counts-are-named", test_the_pad_and_the_rows_name_each_key);
    return window_run();
}
