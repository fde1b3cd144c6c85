#include "support/scratch.h"

#include <glib/gstdio.h>

static char *current;

void remove_tree(const char *path)
{
    g_autoptr(GDir) folder = NULL;
    const char *name = NULL;

    if (!g_file_test(path, G_FILE_TEST_IS_SYMLINK)) {
        folder = g_dir_open(path, 0, NULL);
    }
    while (folder != NULL && (name = g_dir_read_name(folder)) != NULL) {
        g_autofree char *child = g_build_filename(path, name, NULL);

        remove_tree(child);
    }
    g_remove(path);
}

static void discard(G_GNUC_UNUSED gpointer unused)
{
    remove_tree(current);
    g_clear_pointer(&current, g_free);
}

const char *scratch(void)
{
    if (current == NULL) {
        current = g_dir_make_tmp("number-baseball-XXXXXX", NULL);
        g_assert_nonnull(current);
        g_test_queue_destroy(discard, NULL);
    }
    return current;
}
