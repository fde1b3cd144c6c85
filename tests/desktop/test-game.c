/* Whole games from the keyboard, with no pointer. */
#include "desktop/app.h"

static void test_whole_game(void)
{
    g_autoptr(App) app = app_launch("--secret 713");

    app_wait_text(app, "환영합니다!");
    app_wait_focus(app, GUESS_PROMPT);
    keys_type("123\n145\n671\n");
    app_wait_text(app, "1회, 1 2 3, 1볼 1스트라이크, 1아웃");
    app_wait_text(app, "3회, 6 7 1, 2볼, 1아웃");
    keys_type("216\n713\n");
    app_wait_said(app, "축하합니다! 5번 만에 맞혔습니다.");
    app_wait_text(app, "3개의 숫자를 모두 맞히셨습니다! 게임 종료");
    app_wait_text(app, "1번째 게임 : 시도 횟수 - 5");
    app_wait_focus(app, END_PROMPT);
    keys_type("2\n");
    app_wait_exit(app);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/game/whole", test_whole_game);
    return desktop_run(g_test_run);
}
