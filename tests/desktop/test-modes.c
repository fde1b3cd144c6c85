/* The keys of the modes, in whole games. The player knows only what the window tells. */
#include "desktop/clues.h"
#include "desktop/play.h"

enum { MOST_REASONING_PRESSES = 40 };

static void choose_mode(App *app, const char *title)
{
    play_open(app, "ctrl+m", "게임 모드");
    app_wait_focus(app, "혼자 하기, 선택됨");
    play_tab_to(app, title);
    keys_press("Return");
    app_wait_window(app, title);
}

static GArray *read_clues(const App *app)
{
    g_autoptr(Tree) tree = app_read(app);
    g_autoptr(GString) names = g_string_new(NULL);

    for (guint i = 0; i < tree->len; i++) {
        g_string_append_printf(names, "%s\n", ((const Node *)g_ptr_array_index(tree, i))->name);
    }
    return clues_read(names->str, "^");
}

/* Throws the first number that fits the rows, until one is right. Returns how many that took. */
static guint play_to_win(App *app)
{
    for (guint throws = 0;; throws++) {
        g_autoptr(GArray) clues = read_clues(app);
        const NbCode guess = clues_find_fitting(clues);

        if (nb_clues_find_guess(nb_clues_of_array(clues), guess) >= 0) {
            app_wait_text(app, "축하합니다!");
            return throws;
        }
        play_guesses(app, nb_code_text(guess).str);
    }
}

static void test_duel(void)
{
    g_autoptr(App) app = app_launch("");
    g_autoptr(Tree) tree = NULL;

    choose_mode(app, "대결");
    app_wait_focus(app, "비밀 숫자 3자리");
    play_tab_to(app, "친구");
    keys_press("Return");
    app_wait_focus(app, "1번 선수, 상대가 보지 않을 때");
    keys_type("425\n713");
    app_wait_entry(app, "●●●");
    tree = app_read(app);
    g_assert_false(tree_shows(tree, "425") || tree_shows(tree, "713"));
    keys_press("Return");
    app_wait_said(app, "플레이 볼!");
    play_guesses(app, "123 456 713");
    app_wait_text(app, "2번 선수, 이번에 맞히면 비깁니다.");
    keys_type("452\n");
    app_wait_said(app, "1번 선수의 승리입니다!");
    app_wait_focus(app, END_PROMPT);
}

static void test_daily(void)
{
    g_autoptr(App) app = app_launch("--mode daily");

    app_wait_text(app, "9회까지, 첫 도전만 기록됩니다");
    play_to_win(app);
    keys_press("ctrl+c");
    app_wait_said(app, "복사했습니다.");
    keys_press("ctrl+v");
    app_wait_text(app, "🟡🟡🟡 3스트라이크");
    keys_press("Escape 1 Return");
    app_wait_said(app, "연습 게임이라");
}

/* Ctrl+D stays at the end of the reasoning, so too many presses do no harm. */
static void reason_to_the_end(App *app)
{
    for (guint presses = 0; presses < MOST_REASONING_PRESSES; presses++) {
        keys_press("ctrl+d");
    }
    app_wait_said(app, "정답은 7 1 3이에요.");
}

static void test_puzzle_with_the_coach(void)
{
    g_autoptr(App) app = app_launch("--mode puzzle --secret 713");

    keys_press("ctrl+h");
    app_wait_said(app, "까요?");
    keys_press("ctrl+d");
    app_wait_said(app, "그래서");
    keys_press("shift+Tab");
    app_wait_focus(app, "첫째 자리, 1");
    keys_press("shift+Tab");
    app_wait_focus(app, "메모에 적기");
    keys_press("Return");
    app_wait_said(app, "메모에 적었어요.");
    reason_to_the_end(app);
    keys_press("ctrl+h");
    app_wait_entry(app, "713");
    keys_press("Return");
    app_wait_said(app, "축하합니다!");
    keys_press("ctrl+d");
    app_wait_said(app, "중 1번째");
    keys_press("Escape");
    app_wait_no_text(app, "중 1번째");
}

/* Goes on until the coach asks that question. */
static void skip_to_question(App *app, guint number)
{
    g_autofree char *caption = g_strdup_printf("문제 %u/4", number);

    keys_press("Return");
    app_wait_said(app, caption);
}

/* Of all the digits, only those that are asked about take a mark. */
static void cross_out_asked(guint presses)
{
    for (guint i = 0; i < presses; i++) {
        keys_type("123456789");
    }
    keys_press("Return");
}

static void test_lesson(void)
{
    g_autoptr(App) app = app_launch("--mode lesson");

    app_wait_focus(app, "코치와 한 판");
    keys_press("Down Down Return");
    app_wait_said(app, "더한 개수만큼");
    keys_press("Return");
    app_wait_said(app, "먼저 한 번 보여 줄게요.");
    keys_press("Return");
    skip_to_question(app, 1);
    app_wait_focus(app, "없을까요?");
    cross_out_asked(2);
    app_wait_said(app, "그러면 힌트와 맞지 않아요.");
    keys_press("Return Return ctrl+d");
    app_wait_focus(app, "그래서");
    for (guint number = 1; number <= 4; number++) {
        skip_to_question(app, number);
        app_wait_focus(app, "없을까요?");
        cross_out_asked(1);
        app_wait_said(app, "맞아요!");
    }
    keys_press("Return ctrl+o");
    app_wait_said(app, "12개 중 1개를 마쳤습니다.");
}

static void test_challenge(void)
{
    g_autoptr(App) app = app_launch("");

    choose_mode(app, "도전장");
    app_wait_focus(app, "코드를 입력하거나");
    keys_type("nb-014qk-bawtm\n");
    app_wait_said(app, "틀린 글자가 있습니다.");
    play_close(app, "BackSpace n Return");
    app_wait_text(app, "NB-014QK-BAWTN");
    play_guesses(app, "123 425");
    app_wait_text(app, "시도 횟수 - 2");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/modes/duel", test_duel);
    g_test_add_func("/modes/daily", test_daily);
    g_test_add_func("/modes/puzzle-with-the-coach", test_puzzle_with_the_coach);
    g_test_add_func("/modes/lesson", test_lesson);
    g_test_add_func("/modes/challenge", test_challenge);
    return desktop_run(g_test_run);
}
