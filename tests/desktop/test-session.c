/* The session around the window: its signals, a missing bus, and a language of its own. */
#include "desktop/play.h"

static gboolean has_stored(const char *name)
{
    g_autofree char *folder = desktop_path(".local/share/number-baseball");
    g_autofree char *path = g_build_filename(folder, name, NULL);

    return g_file_test(path, G_FILE_TEST_EXISTS);
}

static void note_and_end_by(int number, const char *chord)
{
    g_autoptr(App) app = app_launch("");

    keys_press(chord);
    app_wait_said(app, "없는 숫자로 표시");
    play_open(app, "F1", "게임 방법");
    g_assert_true(has_stored("games.sqlite-wal"));
    g_assert_no_errno(kill(app_get_pid(app), number));
    app_wait_exit(app);
    g_assert_true(has_stored("games.sqlite"));
    g_assert_false(has_stored("games.sqlite-wal") || has_stored("games.sqlite-shm"));
}

/* The program heeds no signal that its parent ignores, as a shell's background job does. */
static void test_signals_quit_cleanly(void)
{
    signal(SIGHUP, SIG_DFL);
    signal(SIGINT, SIG_DFL);
    note_and_end_by(SIGTERM, "ctrl+1");
    note_and_end_by(SIGHUP, "ctrl+2");
    note_and_end_by(SIGINT, "ctrl+3");
}

static char *dup_accessibility_bus(void)
{
    g_autoptr(GDBusConnection) session = g_bus_get_sync(G_BUS_TYPE_SESSION, NULL, NULL);
    g_autoptr(GVariant) reply =
        g_dbus_connection_call_sync(session, "org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus",
                                    "GetAddress", NULL, NULL, 0, -1, NULL, NULL);
    const char *address = NULL;

    g_variant_get(reply, "(&s)", &address);
    return g_strconcat("AT_SPI_BUS_ADDRESS=", address, NULL);
}

/* GTK and dconf warn of the missing bus. */
static void test_no_session_bus(void)
{
    g_autofree char *accessibility = dup_accessibility_bus();
    g_autoptr(App) app = app_launch_with(
        "", WORDS(accessibility, "DBUS_SESSION_BUS_ADDRESS=disabled:", "GSETTINGS_BACKEND=dconf",
                  "G_DEBUG=fatal-criticals"));

    play_open(app, "F1", "게임 방법");
    play_close(app, "Escape");
    play_open(app, "ctrl+comma", "설정");
    play_tab_to(app, "0도 사용하기");
    play_open(app, "space", "설정을 저장할 수 없어");
    play_open(app, "Return", "설정");
    play_close(app, "Escape");
    play_guesses(app, "012");
}

/* The file in /proc shows the environment as it was before any thread. */
static void test_restart_changes_only_the_language(void)
{
    g_autoptr(App) app = NULL;
    g_autofree char *path = NULL;

    desktop_write_settings("[org/numberbaseball/NumberBaseball]\nlanguage='en'\n");
    app = app_launch_with("", WORDS("GTK_THEME=Adwaita:dark", "XDG_ACTIVATION_TOKEN=token"));
    app_wait_window(app, "Number Baseball");
    path = g_strdup_printf("/proc/%d/environ", app_get_pid(app));
    g_assert_true(desktop_call(WORDS("grep", "-qzx", "LANGUAGE=en", path)));
    g_assert_true(desktop_call(WORDS("grep", "-qzx", "GTK_THEME=Adwaita:dark", path)));
    g_assert_true(desktop_call(WORDS("grep", "-qzx", "XDG_ACTIVATION_TOKEN=token", path)));
    g_assert_false(desktop_call(WORDS("grep", "-qz", "^GSK_RENDERER=", path)));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/session/signals", test_signals_quit_cleanly);
    g_test_add_func("/session/no-bus", test_no_session_bus);
    g_test_add_func("/session/language", test_restart_changes_only_the_language);
    return desktop_run(g_test_run);
}
