#include "support/xvfb.h"

#include <signal.h>
#include <sys/prctl.h>

void end_with_parent(G_GNUC_UNUSED gpointer unused)
{
    prctl(PR_SET_PDEATHSIG, SIGTERM);
}

static char *read_display_name(GSubprocess *server)
{
    g_autoptr(GDataInputStream) output =
        g_data_input_stream_new(g_subprocess_get_stdout_pipe(server));
    g_autofree char *number = g_data_input_stream_read_line(output, NULL, NULL, NULL);

    g_assert_nonnull(number);
    return g_strconcat(":", number, NULL);
}

GSubprocess *xvfb_start(void)
{
    g_autoptr(GSubprocessLauncher) launcher = g_subprocess_launcher_new(
        G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_SILENCE);
    g_autoptr(GError) error = NULL;
    g_autofree char *display = NULL;
    GSubprocess *server = NULL;

    g_subprocess_launcher_set_child_setup(launcher, end_with_parent, NULL, NULL);
    server = g_subprocess_launcher_spawn(launcher, &error, "Xvfb", "-displayfd", "1", "-noreset",
                                         "-nolisten", "tcp", "-screen", "0", "1920x1080x24", NULL);
    g_assert_no_error(error);
    display = read_display_name(server);
    g_setenv("DISPLAY", display, TRUE);
    g_unsetenv("WAYLAND_DISPLAY");
    return server;
}

void xvfb_stop(GSubprocess *server)
{
    g_subprocess_send_signal(server, SIGTERM);
    g_subprocess_wait(server, NULL, NULL);
    g_object_unref(server);
}
