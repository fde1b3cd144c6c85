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
    app_wait_said(app, "시도 횟수 - 2");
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

static void hand_over(const char *options, const char *variable)
{
    g_autoptr(App) later = app_spawn(options, WORDS(variable));

    app_wait_exit(later);
}

static void test_second_launch(void)
{
    g_autoptr(App) first = app_launch("--digits 4");
    g_autoptr(App) separate = NULL;

    keys_type("12");
    app_wait_entry(first, "12");
    separate = app_launch("--secret 713");
    hand_over("", NULL);
    app_wait_window(first, APP_TITLE);
    keys_type("3");
    app_wait_entry(first, "123");
    g_assert_false(desktop_call(WORDS(WINDOW_PATH, "--digits=9")));
    hand_over("--mode daily --digits 5", NULL);
    app_wait_window(first, "오늘의 숫자");
    app_wait_text(first, "숨은 숫자 5자리");
    g_assert_cmpuint(count_windows(first), ==, 1);
    keys_press("ctrl+q");
    app_wait_exit(first);
    app_wait_window(separate, APP_TITLE);
}

static gboolean hears_of_token(const char *token)
{
    gboolean is_heard = FALSE;
    XEvent event;

    while (XCheckTypedEvent(screen_display(), ClientMessage, &event)) {
        is_heard |= g_strstr_len(event.xclient.data.b, sizeof event.xclient.data.b, token) != NULL;
    }
    return is_heard;
}

/* A program tells the root window that it has used the token. The setting restarts each launch. */
static void test_the_token_reaches_the_window(void)
{
    g_autoptr(App) first = NULL;

    desktop_write_settings("[org/numberbaseball/NumberBaseball]\nlanguage='en'\n");
    first = app_launch("");
    XSelectInput(screen_display(), DefaultRootWindow(screen_display()), PropertyChangeMask);
    XSync(screen_display(), FALSE);
    hand_over("--zero", "DESKTOP_STARTUP_ID=t_TIME9");
    for (Deadline deadline = deadline_new(); !hears_of_token("t_TIME9");) {
        g_assert_true(deadline_wait(&deadline));
    }
    app_wait_window(first, "Number Baseball");
}

static void test_a_launch_without_the_bus_asks(void)
{
    g_autoptr(App) first = app_launch("");
    g_autoptr(App) second =
        app_spawn("", WORDS("DBUS_SESSION_BUS_ADDRESS=disabled:", "GTK_A11Y=none"));

    app_wait_window(second, "아무것도 저장하지 않고");
    keys_press("Return");
    app_wait_exit(second);
    app_wait_window(first, APP_TITLE);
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
    app_wait_said(app, "시도 횟수 - 2");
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
    g_test_add_func("/launch/token", test_the_token_reaches_the_window);
    g_test_add_func("/launch/no-bus", test_a_launch_without_the_bus_asks);
    g_test_add_func("/launch/wayland", test_wayland);
    return desktop_run(g_test_run);
}
