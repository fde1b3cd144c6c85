#include "store/nb-export.h"

#include <glib/gi18n.h>

enum { MOST_LINKS = 40, USUAL_MODE = 0666, PERMISSION_BITS = 0777 };

/* Replacing a link would leave the file that it names as it was. */
static char *follow_links(const char *path, guint links_left)
{
    g_autofree char *target = g_file_read_link(path, NULL);
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *joined = NULL;

    if (target == NULL || links_left == 0) {
        return g_strdup(path);
    }
    if (g_path_is_absolute(target)) {
        return follow_links(target, links_left - 1);
    }
    joined = g_build_filename(folder, target, NULL);
    return follow_links(joined, links_left - 1);
}

/* NULL also for a link that leads nowhere, which GIO would describe itself. */
static GFileInfo *query_existing(GFile *file)
{
    if (!g_file_test(g_file_peek_path(file), G_FILE_TEST_EXISTS)) {
        return NULL;
    }
    return g_file_query_info(file, "access::can-write,unix::mode,unix::uid,unix::gid",
                             G_FILE_QUERY_INFO_NONE, NULL, NULL);
}

static gboolean can_write(GFileInfo *info)
{
    return !g_file_info_has_attribute(info, G_FILE_ATTRIBUTE_ACCESS_CAN_WRITE) ||
           g_file_info_get_attribute_boolean(info, G_FILE_ATTRIBUTE_ACCESS_CAN_WRITE);
}

/* Why a file cannot go there, or NULL. A rename would replace even a device, a read-only file or a
 * link that leads in a circle. /dev/stdout may lead to a file that has no name. */
static const char *find_obstacle(const char *path, GFileInfo *existing)
{
    g_autofree char *folder = g_path_get_dirname(path);

    if (g_file_test(path, G_FILE_TEST_IS_SYMLINK)) {
        return _("The link leads in a circle.");
    }
    if (existing != NULL && !g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
        return _("It is a folder or a device, not a file.");
    }
    if (existing != NULL && !can_write(existing)) {
        return _("The file is read-only.");
    }
    if (!g_file_test(folder, G_FILE_TEST_IS_DIR)) {
        return _("Its folder does not exist.");
    }
    return NULL;
}

static int choose_mode(GFileInfo *existing)
{
    if (existing == NULL || !g_file_info_has_attribute(existing, G_FILE_ATTRIBUTE_UNIX_MODE)) {
        return USUAL_MODE;
    }
    return (int)(g_file_info_get_attribute_uint32(existing, G_FILE_ATTRIBUTE_UNIX_MODE) &
                 PERMISSION_BITS);
}

/* Not g_file_replace(), which writes in place where the file is new, is a link or has a second
 * name. The owner, and the bits that the umask took, are put back where the system allows it. */
static gboolean write_local(GFile *file, const void *bytes, gsize size, GError **error)
{
    g_autofree char *path = follow_links(g_file_peek_path(file), MOST_LINKS);
    g_autoptr(GFileInfo) existing = query_existing(file);
    const char *obstacle = find_obstacle(path, existing);

    if (obstacle != NULL) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_FAILED, obstacle);
        return FALSE;
    }
    if (!g_file_set_contents_full(path, bytes, (gssize)size,
                                  G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                  choose_mode(existing), error)) {
        return FALSE;
    }
    if (existing != NULL) {
        g_file_set_attributes_from_info(file, existing, G_FILE_QUERY_INFO_NONE, NULL, NULL);
    }
    return TRUE;
}

/* On a server that has no local path. */
static gboolean write_remote(GFile *file, const void *bytes, gsize size, GError **error)
{
    g_autofree char *name = g_uuid_string_random();
    g_autoptr(GFile) folder = g_file_get_parent(file);
    g_autoptr(GFile) draft = g_file_get_child(folder, name);

    if (g_file_replace_contents(draft, bytes, size, NULL, FALSE, G_FILE_CREATE_NONE, NULL, NULL,
                                error) &&
        g_file_move(draft, file, G_FILE_COPY_OVERWRITE | G_FILE_COPY_NO_FALLBACK_FOR_MOVE, NULL,
                    NULL, NULL, error)) {
        return TRUE;
    }
    g_file_delete(draft, NULL, NULL);
    return FALSE;
}

gboolean nb_export_bytes(GFile *file, const void *bytes, gsize size, GError **error)
{
    g_autofree char *name = g_file_get_parse_name(file);
    gboolean is_written = FALSE;

    if (g_file_peek_path(file) != NULL) {
        is_written = write_local(file, bytes, size, error);
    } else {
        is_written = write_remote(file, bytes, size, error);
    }
    if (!is_written) {
        g_prefix_error(error, "%s: ", name);
    }
    return is_written;
}

typedef struct {
    NbCsv csv;
    GFile *file;
    GString *text;
} Export;

static void free_export(Export *export)
{
    nb_csv_clear(&export->csv);
    g_object_unref(export->file);
    g_string_free(export->text, TRUE);
    g_free(export);
}

static gboolean advance(Export *export, NbStore *store, GError **error)
{
    return (export->text->len > 0 || nb_store_verify(store, error)) &&
           nb_csv_read(&export->csv, export->text, error) &&
           (!nb_career_reader_is_at_end(export->csv.reader) ||
            nb_export_bytes(export->file, export->text->str, export->text->len, error));
}

static gboolean idle_cb(gpointer task)
{
    Export *export = g_task_get_task_data(task);
    GError *error = NULL;

    if (!advance(export, g_task_get_source_object(task), &error)) {
        g_task_return_error(task, error);
        return G_SOURCE_REMOVE;
    }
    if (!nb_career_reader_is_at_end(export->csv.reader)) {
        return G_SOURCE_CONTINUE;
    }
    g_task_return_int(task, (gssize) export->csv.rows);
    return G_SOURCE_REMOVE;
}

void nb_export_async(NbStore *store, GFile *file, NbLabelFunc label, GAsyncReadyCallback callback,
                     gpointer user_data)
{
    GTask *task = g_task_new(store, NULL, callback, user_data);
    Export *export = g_new(Export, 1);

    *export = (Export){nb_csv_open(store, label), g_object_ref(file), g_string_new(NULL)};
    g_task_set_task_data(task, export, (GDestroyNotify)free_export);
    g_idle_add_full(G_PRIORITY_DEFAULT_IDLE, idle_cb, task, g_object_unref);
}

gssize nb_export_finish(GAsyncResult *result, GError **error)
{
    return g_task_propagate_int(G_TASK(result), error);
}
