/* The first moment, a second launch, and Wayland. */
#include "desktop/deadline.h"
#include "desktop/play.h"
#include "desktop/screen.h"

#include <signal.h>

/* The program is frozen from the moment that its window gets the keys until they are typed, as on
 * a machine that is slow to draw the first frame. */
static void test_early_keys_are_kept(void)
{
    g_autoptr(App) app = app_spawn("--secret 713", NULL);

    app_wait_window(app, "");
    g_assert_no_errno(kill(app_get_pid(app), SIGSTOP));
    keys_type("123\n71");
    g_assert_no_errno(kill(app_get_pid(app), SIGCONT));
    app_wait_text(app, "1회, 1 2 3, 1볼 1스트라이크");
    app_wait_entry(app, "71");
    keys_type("3\n");
    app_wait_said(app, "2번 만에 맞혔습니다.");
}

static guint count_windows(const App *app)
{
    g_autoptr(Tree) tree = app_read(app);
    guint count = 0;

    for (guint i = 0; i < tree->len; i++) {
        count += ((const Node *)tree->pdata[i])->depth == 0;
    }
    return count;
}

static void test_second_launch(void)
{
    g_autoptr(App) first = app_launch("");
    g_autoptr(App) separate = NULL;
    g_autoptr(App) second = NULL;

    keys_type("12");
    app_wait_entry(first, "12");
    separate = app_launch("--digits 4");
    app_wait_text(separate, "숨은 숫자 4자리");
    second = app_spawn("", NULL);
    app_wait_exit(second);
    app_wait_window(first, APP_TITLE);
    keys_type("3");
    app_wait_entry(first, "123");
    g_assert_cmpuint(count_windows(first), ==, 1);
    keys_press("ctrl+q");
    app_wait_exit(first);
    app_wait_window(separate, APP_TITLE);
}

/* In a window of the X desktop, from which it takes real keys. Headless, it would take none. */
static GSubprocess *start_weston(void)
{
    GSubprocess *weston =
        desktop_start(WORDS("weston", "--backend=x11-backend.so", "--use-pixman", "--no-config",
                            "--socket=wayland-test", "--width=900", "--height=900"),
                      NULL);
    g_autofree char *socket = g_build_filename(g_getenv("XDG_RUNTIME_DIR"), "wayland-test", NULL);

    for (Deadline deadline = deadline_new();
         !g_file_test(socket, G_FILE_TEST_EXISTS) || screen_active_window() == None;) {
        g_assert_true(deadline_wait(&deadline));
    }
    return weston;
}

static void test_wayland(void)
{
    g_autoptr(GSubprocess) weston = start_weston();
    g_autoptr(App) app = app_spawn(
        "--secret 713", WORDS("GDK_BACKEND=wayland", "WAYLAND_DISPLAY=wayland-test", "DISPLAY="));

    app_wait_focus(app, GUESS_PROMPT);
    play_guesses(app, "123");
    keys_press("KP_7 KP_1 KP_3 KP_Enter");
    app_wait_said(app, "축하합니다! 2번 만에 맞혔습니다.");
    keys_press("ctrl+r");
    app_wait_focus(app, "3자리, 1게임");
    keys_press("Escape");
    app_wait_focus(app, END_PROMPT);
    keys_type("2\n");
    app_wait_exit(app);
    desktop_stop(weston);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/launch/early-keys", test_early_keys_are_kept);
    g_test_add_func("/launch/second", test_second_launch);
    g_test_add_func("/launch/wayland", test_wayland);
    return desktop_run(g_test_run);
}
