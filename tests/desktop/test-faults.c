/* What players report of other games of this kind. The old secret after a restart and the records
 * are in test-game.c, dead typing in test-keys.c, the keypad's Enter in test-keyboards.c, and "1e3"
 * and attempts after the win in gui/test-window.c. */
#include "desktop/play.h"

static void type_and_hold_enter(const char *text)
{
    keys_type(text);
    keys_hold("Return");
    keys_release("Return");
}

/* Keys are handled in order, so a digit in the entry shows that all before it have been. */
static void catch_up(App *app)
{
    keys_type("9");
    app_wait_entry(app, "9");
    keys_press("BackSpace");
}

static void test_held_enter_skips_nothing(void)
{
    g_autoptr(App) app = app_launch("--secret 713,589");

    type_and_hold_enter("123");
    type_and_hold_enter("713");
    catch_up(app);
    app_wait_focus(app, END_PROMPT);
    app_wait_text(app, "시도 횟수 - 2");
    type_and_hold_enter("1");
    catch_up(app);
    play_guesses(app, "589");
    app_wait_said(app, "2번째 게임 : 시도 횟수 - 1");
    app_assert_never_said(app, "올바");
}

static void test_typing_lives_after_a_button(void)
{
    g_autoptr(App) app = app_launch("--secret 713,589,246");

    play_guesses(app, "713");
    play_tab_to(app, "1. 새 게임");
    keys_press("Return");
    app_wait_focus(app, GUESS_PROMPT);
    play_guesses(app, "123");
    play_tab_to(app, "포기");
    play_open(app, "space", "포기하고 정답을 볼까요?");
    play_close(app, "Tab space");
    keys_type("1\n");
    play_guesses(app, "246");
    app_wait_said(app, "3번째 게임 : 시도 횟수 - 1");
}

static gboolean tells_the_secret(const Tree *tree)
{
    g_autofree char *nodes = tree_describe(tree);

    return g_regex_match_simple("7\\D*1\\D*3\\D*9\\D*5", nodes, 0, 0);
}

static void assert_secret_is_kept(App *app)
{
    g_autoptr(Tree) tree = app_read(app);

    tree_assert_shows(tree, "힌트 목록");
    g_assert_false(tells_the_secret(tree));
}

/* In any name, text or description, even spread over five labels. */
static void test_secret_is_in_no_accessible_text(void)
{
    g_autoptr(App) app = app_launch("--secret 71395");
    g_autoptr(Tree) end = NULL;

    app_wait_text(app, "숨은 숫자 5자리");
    assert_secret_is_kept(app);
    play_guesses(app, "24681");
    keys_press("ctrl+h");
    app_wait_said(app, "후보가");
    play_open(app, "ctrl+r", "기록");
    assert_secret_is_kept(app);
    play_close(app, "Escape");
    app_assert_never_said(app, "7 1 3 9 5");
    app_assert_never_said(app, "71395");
    play_give_up(app);
    end = app_read(app);
    g_assert_true(tells_the_secret(end));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/faults/held-enter", test_held_enter_skips_nothing);
    g_test_add_func("/faults/typing-after-a-button", test_typing_lives_after_a_button);
    g_test_add_func("/faults/secret", test_secret_is_in_no_accessible_text);
    return desktop_run(g_test_run);
}
