/* The real window, killed in the middle of a game. */
#include "desktop/app.h"

#define SETTINGS "[org/numberbaseball/NumberBaseball]\nkeep-records=true\n"

/* The secret is left to chance, and so hit by neither guess in all but 1 run of 15,120. */
static void play_and_kill(void)
{
    g_autoptr(App) app = app_launch("--digits 5 --zero");

    keys_type("01234\n");
    keys_press("ctrl+7");
    keys_type("56789\n");
    app_wait_text(app, "2회, 5 6 7 8 9");
    app_kill(app);
}

static void give_up_and_kill(void)
{
    g_autoptr(App) app = app_launch("");

    app_wait_text(app, "하던 게임을 이어서 합니다.");
    app_wait_text(app, "1회, 0 1 2 3 4");
    app_wait_text(app, "2회, 5 6 7 8 9");
    app_wait_text(app, "없는 숫자로 표시");
    app_wait_focus(app, GUESS_PROMPT);
    keys_press("ctrl+g");
    app_wait_window(app, "포기하고");
    keys_press("Tab Return");
    app_wait_text(app, "1번째 게임 : 시도 횟수 - 2");
    app_kill(app);
}

static void test_killed(void)
{
    g_autoptr(App) app = NULL;

    desktop_write_settings(SETTINGS);
    play_and_kill();
    give_up_and_kill();
    app = app_launch("");
    app_wait_text(app, "환영합니다!");
    keys_press("ctrl+r");
    app_wait_window(app, "게임 기록");
    keys_press("ctrl+r");
    app_wait_focus(app, "지난 게임 보기 (1)");
    keys_press("Return");
    app_wait_focus(app, "1번째 게임 : 시도 횟수 - 2, 5자리 (0 포함) · 정답");
}

/* At five digits, where a grade takes longest. */
static void throw_as_teams_and_kill(void)
{
    g_autoptr(App) app = app_launch("--mode teams --digits 5 --zero");

    app_wait_text(app, "모둠 수를 고르세요");
    keys_type("3\n");
    app_wait_text(app, "1모둠 차례");
    keys_type("01234\n01567\n");
    app_wait_text(app, "3모둠 차례");
    app_kill(app);
}

static void test_teams_killed(void)
{
    g_autoptr(App) app = NULL;

    throw_as_teams_and_kill();
    app = app_launch("--mode teams");
    app_wait_text(app, "3모둠 차례");
    app_wait_text(app, "2모둠, 2회, 0 1 5 6 7");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/resume/killed", test_killed);
    g_test_add_func("/resume/teams", test_teams_killed);
    return desktop_run(g_test_run);
}
