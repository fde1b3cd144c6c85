/* Whole games from the keyboard, with no pointer. */
#include "desktop/play.h"

static void test_whole_game(void)
{
    g_autoptr(App) app = app_launch("--secret 713");

    app_wait_text(app, "환영합니다!");
    app_wait_focus(app, GUESS_PROMPT);
    play_guesses(app, "123 145 671");
    app_wait_text(app, "1회, 1 2 3, 1볼 1스트라이크, 1아웃");
    app_wait_text(app, "3회, 6 7 1, 2볼, 1아웃");
    play_guesses(app, "216 713");
    app_wait_said(app, "시도 횟수 - 5");
    app_wait_text(app, "3개의 숫자를 모두 맞히셨습니다! 게임 종료");
    app_wait_text(app, "1번째 게임 : 시도 횟수 - 5");
    app_wait_focus(app, END_PROMPT);
    keys_type("2\n");
    app_wait_exit(app);
}

static void choose_at_the_end(App *app, const char *answer)
{
    keys_type("0\n");
    app_wait_said(app, "자릿수를 입력하세요 (3, 4, 5)");
    keys_type(answer);
}

static void assert_records(App *app, const char *const *rows)
{
    g_autoptr(Tree) tree = NULL;

    play_open(app, "ctrl+r", "기록");
    tree = app_wait_until(app, tree_shows, rows[0]);
    for (guint i = 0; rows[i] != NULL; i++) {
        tree_assert_shows(tree, rows[i]);
    }
    play_close(app, "Escape");
}

/* A win at one length must leave the records of the others alone. */
static void test_each_difficulty_has_its_records(void)
{
    g_autoptr(App) app = app_launch("--secret 713,2468,13579,589");

    play_guesses(app, "123 456 713");
    choose_at_the_end(app, "4\n");
    play_guesses(app, "2468");
    app_wait_said(app, "4개의 숫자를 모두 맞히셨습니다!");
    keys_press("alt+5");
    play_guesses(app, "97531 13579");
    app_wait_said(app, "5개의 숫자를 모두 맞히셨습니다!");
    keys_press("alt+3");
    play_guesses(app, "123");
    play_give_up(app);
    app_wait_said(app, "정답은 589입니다.");
    assert_records(app, WORDS("3자리, 2게임 · 평균 3.0회 · 최소 3회",
                              "4자리, 1게임 · 평균 1.0회 · 최소 1회",
                              "5자리, 1게임 · 평균 2.0회 · 최소 2회",
                              "1번째 게임 : 시도 횟수 - 3, 3자리 · 정답 7 1 3",
                              "2번째 게임 : 시도 횟수 - 1, 4자리 · 정답 2 4 6 8",
                              "3번째 게임 : 시도 횟수 - 2, 5자리",
                              "4번째 게임 : 시도 횟수 - 1, 3자리 · 정답 5 8 9"));
}

static gboolean is_chosen(const Tree *tree, const char *name)
{
    const Node *button = tree_find_control(tree, name);

    return button != NULL && node_is(button, ATSPI_STATE_CHECKED);
}

static void assert_difficulty(App *app, const char *name)
{
    g_autoptr(Tree) tree = app_wait_until(app, is_chosen, name);

    g_assert_cmpint(is_chosen(tree, "3자리") + is_chosen(tree, "4자리") + is_chosen(tree, "5자리"),
                    ==, 1);
}

static void test_selector(void)
{
    g_autoptr(App) app = app_launch("--secret 713,2468");

    play_guesses(app, "123");
    play_tab_to(app, "5자리");
    keys_press("Left");
    app_wait_focus(app, "4자리");
    assert_difficulty(app, "3자리");
    play_open(app, "space", "새로 시작할까요?");
    play_close(app, "Return");
    assert_difficulty(app, "3자리");
    play_guesses(app, "456");
    play_tab_to(app, "4자리");
    play_open(app, "space", "새로 시작할까요?");
    play_close(app, "Tab Return");
    assert_difficulty(app, "4자리");
    keys_type("2468\n");
    app_wait_said(app, "1회, 2 4 6 8, 4스트라이크");
}

static void test_quitting_keeps_the_difficulty_and_clears_the_records(void)
{
    g_autoptr(App) first = app_launch("");
    g_autoptr(App) second = NULL;

    keys_press("alt+5");
    play_to_the_end(first, "12345");
    assert_records(first, WORDS("1번째 게임 : 시도 횟수 - 1"));
    keys_press("ctrl+q");
    app_wait_exit(first);
    second = app_launch("");
    assert_difficulty(second, "5자리");
    assert_records(second, WORDS("아직 게임 기록이 없습니다."));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/game/whole", test_whole_game);
    g_test_add_func("/game/difficulties", test_each_difficulty_has_its_records);
    g_test_add_func("/game/selector", test_selector);
    g_test_add_func("/game/next-launch", test_quitting_keeps_the_difficulty_and_clears_the_records);
    return desktop_run(g_test_run);
}
