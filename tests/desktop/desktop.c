#include "desktop/desktop.h"

#include "desktop/cleanup.h"
#include "desktop/deadline.h"
#include "desktop/screen.h"

#include <locale.h>
#include <sys/prctl.h>

#define HERE TEST_SOURCE_ROOT "/tests/desktop/"

static int (*desktop_work)(void);

/* Tests never share a home, and the desktop's own programs have one more. */
char *desktop_path(const char *relative)
{
    return g_build_filename(g_getenv("XDG_RUNTIME_DIR"), "home", g_test_get_path(), relative, NULL);
}

void desktop_write_settings(const char *key_file)
{
    g_autofree char *path = desktop_path(".config/glib-2.0/settings/keyfile");
    g_autofree char *folder = g_path_get_dirname(path);

    g_assert_no_errno(g_mkdir_with_parents(folder, 0700));
    g_assert_true(g_file_set_contents(path, key_file, -1, NULL));
}

/* For the day when the cleaning process itself is killed. */
static void die_with_parent_cb(G_GNUC_UNUSED gpointer data)
{
    prctl(PR_SET_PDEATHSIG, SIGTERM);
}

static void set_default(GSubprocessLauncher *launcher, const char *name, const char *value)
{
    if (value != NULL) {
        g_subprocess_launcher_setenv(launcher, name, value, FALSE);
    }
}

GSubprocessLauncher *desktop_new_launcher(const char *const *variables)
{
    static const char *const shared[] = {"DISPLAY", "DBUS_SESSION_BUS_ADDRESS", "XDG_RUNTIME_DIR"};
    GSubprocessLauncher *launcher = new_bare_launcher(variables);
    g_autofree char *home = desktop_path(NULL);

    g_assert_no_errno(g_mkdir_with_parents(home, 0700));
    for (gsize i = 0; i < G_N_ELEMENTS(shared); i++) {
        set_default(launcher, shared[i], g_getenv(shared[i]));
    }
    set_default(launcher, "HOME", home);
    set_default(launcher, "XDG_CACHE_HOME", g_getenv("XDG_RUNTIME_DIR"));
    set_default(launcher, "LANG", "C.UTF-8");
    set_default(launcher, "GSETTINGS_BACKEND", "keyfile");
    set_default(launcher, "CANBERRA_DRIVER", "null"); /* never aloud */
    /* GTK leaks in answering a screen reader. The tests in tests/gui look for the game's leaks. */
    g_subprocess_launcher_setenv(launcher, "LSAN_OPTIONS", "detect_leaks=0", TRUE);
    g_subprocess_launcher_set_child_setup(launcher, die_with_parent_cb, NULL, NULL);
    return launcher;
}

static GSubprocess *start(const char *const *argv, const char *const *variables,
                          GSubprocessFlags output)
{
    g_autoptr(GSubprocessLauncher) launcher = desktop_new_launcher(variables);
    g_autoptr(GError) error = NULL;
    GSubprocess *process = NULL;

    g_subprocess_launcher_unsetenv(launcher, "G_DEBUG");
    g_subprocess_launcher_set_flags(launcher, output | G_SUBPROCESS_FLAGS_STDERR_SILENCE);
    process = g_subprocess_launcher_spawnv(launcher, argv, &error);
    g_assert_no_error(error);
    return process;
}

GSubprocess *desktop_start(const char *const *argv, const char *const *variables)
{
    return start(argv, variables, G_SUBPROCESS_FLAGS_STDOUT_SILENCE);
}

gboolean desktop_call(const char *const *argv)
{
    g_autoptr(GSubprocess) process = desktop_start(argv, NULL);

    return g_subprocess_wait_check(process, NULL, NULL);
}

void desktop_stop(GSubprocess *process)
{
    g_subprocess_send_signal(process, SIGTERM);
    g_assert_true(g_subprocess_wait(process, NULL, NULL));
}

GPid desktop_pid_of(GSubprocess *process)
{
    const char *identifier = g_subprocess_get_identifier(process);

    if (identifier == NULL) {
        return 0;
    }
    return (GPid)g_ascii_strtoll(identifier, NULL, 10);
}

/* A server prints where it listens once it is ready. */
static GSubprocess *start_server(const char *const *argv, const char *variable, const char *prefix)
{
    GSubprocess *server = start(argv, NULL, G_SUBPROCESS_FLAGS_STDOUT_PIPE);
    g_autoptr(GDataInputStream) out = g_data_input_stream_new(g_subprocess_get_stdout_pipe(server));
    g_autofree char *line = g_data_input_stream_read_line(out, NULL, NULL, NULL);
    g_autofree char *address = g_strconcat(prefix, line, NULL);

    if (line == NULL) {
        g_error("%s did not start", argv[0]);
    }
    g_setenv(variable, address, TRUE);
    return server;
}

static GSubprocess *start_session_bus(void)
{
    g_autofree char *address =
        g_strconcat("--address=unix:dir=", g_getenv("XDG_RUNTIME_DIR"), NULL);

    return start_server(WORDS("dbus-daemon", "--nofork", "--print-address", address,
                              "--config-file", (HERE "session.conf")),
                        "DBUS_SESSION_BUS_ADDRESS", "");
}

static gboolean has_accessibility_bus(GDBusConnection *session)
{
    g_autoptr(GVariant) address =
        g_dbus_connection_call_sync(session, "org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus",
                                    "GetAddress", NULL, NULL, 0, -1, NULL, NULL);

    return address != NULL;
}

static void await_readiness(void)
{
    g_autoptr(GDBusConnection) session = g_bus_get_sync(G_BUS_TYPE_SESSION, NULL, NULL);

    g_assert_nonnull(session);
    for (Deadline deadline = deadline_new(); !has_accessibility_bus(session);) {
        g_assert_true(deadline_wait(&deadline));
    }
    screen_await_window_manager();
}

static void leave_callers_desktop(const char *folder)
{
    g_unsetenv("DISPLAY");
    g_unsetenv("WAYLAND_DISPLAY");
    g_unsetenv("DBUS_SESSION_BUS_ADDRESS");
    g_unsetenv("AT_SPI_BUS_ADDRESS");
    g_setenv("XDG_RUNTIME_DIR", folder, TRUE);
}

static int work_on_desktop(const char *folder)
{
    g_autoptr(GPtrArray) programs = g_ptr_array_new_with_free_func(g_object_unref);

    leave_callers_desktop(folder);
    g_ptr_array_add(programs, start_server(WORDS("Xvfb", "-displayfd", "1", "-noreset", "-nolisten",
                                                 "tcp", "-screen", "0", "1920x1080x24"),
                                           "DISPLAY", ":"));
    g_ptr_array_add(programs, start_session_bus());
    g_ptr_array_add(programs, desktop_start(WORDS("openbox", "--sm-disable"), NULL));
    g_ptr_array_add(
        programs,
        desktop_start(WORDS("/usr/libexec/at-spi-bus-launcher", "--launch-immediately"), NULL));
    await_readiness();
    return desktop_work();
}

int desktop_run(int (*work)(void))
{
    /* Or a failure would print Korean as question marks. */
    setlocale(LC_CTYPE, "C.UTF-8");
    desktop_work = work;
    return cleanup_run(work_on_desktop);
}
