/* The reverse game in the window. */
#include "gui/keyboard.h"
#include "gui/modes.h"
#include "gui/widgets.h"
#include "gui/widgets/nb-hint-row.h"
#include "modes/reverse/nb-reverse.h"
#include "support/games.h"

static NbReverse *reverse_of(const Stage *stage)
{
    return NB_REVERSE(nb_lobby_get_match(stage_lobby(stage)));
}

static guint count_answers(const Stage *stage)
{
    return nb_reverse_get_clues(reverse_of(stage)).count;
}

static gboolean is_at(const Stage *stage, NbReverseStage wanted)
{
    stage_await_computer(stage);
    return nb_reverse_get_stage(reverse_of(stage)) == wanted;
}

static void answer(const Stage *stage, NbResult result)
{
    stage_type(stage, (const char[]){(char)('0' + result.strikes), (char)('0' + result.balls), 0});
}

static void answer_truly_to_the_end(const Stage *stage, const char *secret)
{
    while (is_at(stage, NB_REVERSE_ASKING)) {
        const NbCode guess = nb_reverse_get_guess(reverse_of(stage));

        assert_spoken(stage, nb_code_spaced(guess).str);
        assert_shows(stage, nb_code_text(guess).str);
        answer(stage, nb_code_judge(code_of(secret), guess));
    }
    assert_spoken(stage, secret);
    assert_shows(stage, "번 만에 맞혔습니다.\n1번째 게임 : 시도 횟수 - ");
}

static void test_whole_game(const char *secret)
{
    g_autofree char *options =
        g_strdup_printf("--mode reverse --zero --digits %zu", strlen(secret));
    g_autoptr(Stage) stage = stage_open(options);

    answer_truly_to_the_end(stage, secret);
    stage_enter(stage, "1");
    g_assert_true(is_at(stage, NB_REVERSE_ASKING));
    assert_shows(stage, "2번째 게임");
}

static void test_two_clicks_in_either_order(void)
{
    g_autoptr(Stage) stage = stage_open("--mode reverse");

    g_assert_true(is_at(stage, NB_REVERSE_ASKING));
    g_assert_null(find_button(stage->window, "4볼"));
    stage_click(stage, "1볼");
    stage_click(stage, "2볼");
    assert_spoken(stage, "2볼. 몇 스트라이크인가요?");
    stage_click(stage, "1스트라이크");
    assert_shows(stage, "2볼 1스트라이크");
}

static void test_an_impossible_answer_is_refused(void)
{
    g_autoptr(Stage) stage = stage_open("--mode reverse");

    stage_type(stage, "21");
    assert_shows(stage, "남은 하나는 볼이 될 수 없습니다.");
    assert_spoken(stage, "나올 수 없는 답입니다.");
    stage_type(stage, "7");
    assert_shows(stage, "합이 자릿수보다 많습니다.");
    g_assert_cmpuint(count_answers(stage), ==, 0);
    stage_type(stage, "2");
    keyboard_press(stage->window, "BackSpace");
    stage_type(stage, "01");
    assert_shows(stage, "1볼  2아웃");
    assert_hides(stage, "나올 수 없는");
}

static void test_any_answer_can_be_corrected(void)
{
    g_autoptr(Stage) stage = stage_open("--mode reverse");

    stage_type(stage, "10");
    keyboard_press(stage->window, "Up");
    assert_shows(stage, "1회의 답을 고쳐주세요");
    keyboard_press(stage->window, "Escape");
    assert_spoken(stage, "2회, ");
    stage_pick_row(stage, "1스트라이크");
    stage_type(stage, "02");
    g_assert_cmpuint(count_answers(stage), ==, 1);
    assert_shows(stage, "2볼  1아웃");
    assert_shows(stage, "몇 스트라이크 몇 볼인가요?");
}

static Stage *open_contradicted(void)
{
    Stage *stage = stage_open("--mode reverse");

    while (is_at(stage, NB_REVERSE_ASKING)) {
        stage_type(stage, "00");
    }
    return stage;
}

static void assert_flagged(const Stage *stage, guint index, const char *flag, gboolean expected)
{
    g_autoptr(GPtrArray) rows = list_widgets(stage->window, NB_TYPE_HINT_ROW);
    g_autofree char *name = read_name(rows->pdata[index]);

    g_assert_cmpint(shows(rows->pdata[index], flag), ==, expected);
    g_assert_cmpint(strstr(name, flag) != NULL, ==, expected);
}

/* Without the last answer, the ones before it had a number that fitted. */
static void test_a_contradiction_points_to_the_suspects(void)
{
    g_autoptr(Stage) stage = open_contradicted();
    const guint last = count_answers(stage) - 1;

    assert_spoken(stage, "맞는 숫자가 없습니다.");
    assert_flagged(stage, last, "틀렸을 수 있음", TRUE);
    stage_relaunch(stage, "--mode reverse");
    assert_flagged(stage, last, "틀렸을 수 있음", TRUE);
    keyboard_press(stage->window, "Up");
    assert_spoken(stage, "틀렸을 수 있음");
    keyboard_press(stage->window, "Down");
    assert_shows(stage, "생각한 숫자를 알려주세요");
}

static void test_a_correction_ends_the_contradiction(void)
{
    g_autoptr(Stage) stage = open_contradicted();
    const NbClues clues = nb_reverse_get_clues(reverse_of(stage));
    const NbClues earlier = {clues.items, clues.count - 1};
    NbCode secret = code_of("123");

    for (guint i = 0; nb_clues_find_broken(earlier, secret) >= 0; i++) {
        secret = nb_code_at(rules_of("123"), i);
    }
    keyboard_press(stage->window, "Up");
    answer(stage, nb_code_judge(secret, clues.items[earlier.count].guess));
    assert_hides(stage, "틀렸을 수 있음");
    answer_truly_to_the_end(stage, nb_code_text(secret).str);
}

static void test_the_told_number_shows_the_wrong_answers(void)
{
    g_autoptr(Stage) stage = open_contradicted();
    const NbClues clues = nb_reverse_get_clues(reverse_of(stage));

    stage_enter(stage, "42");
    assert_shows(stage, "3자리 숫자를 입력해주세요.");
    stage_enter(stage, "425");
    assert_spoken(stage, "425 기준으로");
    for (guint i = 0; i < clues.count; i++) {
        assert_flagged(stage, i, "맞는 답: ", !nb_clue_fits(clues.items[i], code_of("425")));
    }
    g_assert_true(gtk_widget_is_focus(find_button(stage->window, "고치고 계속")));
    stage_click(stage, "고치고 계속");
    assert_hides(stage, "맞는 답");
    answer_truly_to_the_end(stage, "425");
}

static void test_giving_up_in_a_correction(void)
{
    g_autoptr(Stage) stage = stage_open("--mode reverse");

    stage_type(stage, "10");
    stage_pick_row(stage, "1스트라이크");
    stage_click(stage, "포기");
    assert_shows(stage, "그만둘까요?");
    stage_click(stage, "포기");
    assert_spoken(stage, "게임을 그만두었습니다.");
    stage_type(stage, "1");
    g_assert_cmpstr(gtk_editable_get_text(stage_entry(stage)), ==, "1");
}

int main(int argc, char **argv)
{
    stage_init(&argc, &argv);
    g_test_add_data_func("/reverse/whole/3", "042", (GTestDataFunc)test_whole_game);
    g_test_add_data_func("/reverse/whole/4", "4257", (GTestDataFunc)test_whole_game);
    g_test_add_data_func("/reverse/whole/5", "97031", (GTestDataFunc)test_whole_game);
    g_test_add_func("/reverse/clicks", test_two_clicks_in_either_order);
    g_test_add_func("/reverse/impossible", test_an_impossible_answer_is_refused);
    g_test_add_func("/reverse/correction", test_any_answer_can_be_corrected);
    g_test_add_func("/reverse/contradiction/suspects", test_a_contradiction_points_to_the_suspects);
    g_test_add_func("/reverse/contradiction/corrected", test_a_correction_ends_the_contradiction);
    g_test_add_func("/reverse/contradiction/told", test_the_told_number_shows_the_wrong_answers);
    g_test_add_func("/reverse/giving-up", test_giving_up_in_a_correction);
    return stage_run();
}
