#include "support/input.h"

#include <glib/gstdio.h>

/* A file, since a pipe breaks when the program ends without reading all of it. */
static int open_input(const char *input, gssize size)
{
    g_autofree char *path = NULL;
    const int descriptor = g_file_open_tmp(NULL, &path, NULL);

    g_assert_cmpint(descriptor, >=, 0);
    g_assert_true(
        g_file_set_contents_full(path, input, size, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
    g_assert_no_errno(g_unlink(path));
    return descriptor;
}

GSubprocess *spawn_with_input(GSubprocessLauncher *launcher, const char *const *argv,
                              const char *input, gssize size)
{
    g_autoptr(GError) error = NULL;
    GSubprocess *process = NULL;

    g_subprocess_launcher_set_flags(launcher, G_SUBPROCESS_FLAGS_STDOUT_PIPE |
                                                  G_SUBPROCESS_FLAGS_STDERR_PIPE);
    g_subprocess_launcher_take_stdin_fd(launcher, open_input(input, size));
    process = g_subprocess_launcher_spawnv(launcher, argv, &error);
    g_assert_no_error(error);
    return process;
}
