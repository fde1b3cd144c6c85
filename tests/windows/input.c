#include "support/input.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <io.h>

/* A launcher cannot be given a file here, so the file becomes our own input, which is inherited. */
static void replace_own_input(const char *input, gssize size)
{
    g_autofree char *path = NULL;
    int descriptor = g_file_open_tmp(NULL, &path, NULL);

    g_assert_true(g_close(descriptor, NULL));
    g_assert_true(
        g_file_set_contents_full(path, input, size, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
    descriptor = g_open(path, _O_RDONLY | _O_BINARY | _O_TEMPORARY, 0);
    g_assert_no_errno(_dup2(descriptor, 0));
    g_assert_true(g_close(descriptor, NULL));
}

GSubprocess *spawn_with_input(GSubprocessLauncher *launcher, const char *const *argv,
                              const char *input, gssize size)
{
    g_autoptr(GError) error = NULL;
    GSubprocess *process = NULL;

    replace_own_input(input, size);
    g_subprocess_launcher_set_flags(launcher, G_SUBPROCESS_FLAGS_STDIN_INHERIT |
                                                  G_SUBPROCESS_FLAGS_STDOUT_PIPE |
                                                  G_SUBPROCESS_FLAGS_STDERR_PIPE);
    process = g_subprocess_launcher_spawnv(launcher, argv, &error);
    g_assert_no_error(error);
    return process;
}
