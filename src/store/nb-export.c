#include "store/nb-export.h"

typedef struct {
    NbStore *store;
    NbCareerReader *reader;
    NbLabelFunc label;
    GFile *file;
    gboolean is_new_file;
    GOutputStream *stream;
    gssize count;
} Export;

static void free_export(Export *export)
{
    nb_career_reader_free(export->reader);
    g_object_unref(export->file);
    g_clear_object(&export->stream);
    g_free(export);
}

static gboolean write_text(const Export *export, const char *text, GError **error)
{
    return g_output_stream_write_all(export->stream, text, strlen(text), NULL, NULL, error);
}

static gboolean begin(Export *export, GError **error)
{
    g_autofree char *header = nb_csv_dup_header();

    if (!nb_store_verify(export->store, error)) {
        return FALSE;
    }
    export->is_new_file = !g_file_query_exists(export->file, NULL);
    export->stream =
        G_OUTPUT_STREAM(g_file_replace(export->file, NULL, FALSE, G_FILE_CREATE_NONE, NULL, error));
    return export->stream != NULL && write_text(export, header, error);
}

static gboolean write_batch(Export *export, GError **error)
{
    g_autoptr(GPtrArray) records = nb_career_reader_read(export->reader, error);
    g_autofree char *rows = NULL;

    if (records == NULL) {
        return FALSE;
    }
    rows = nb_csv_dup_rows(records, export->label);
    export->count += records->len;
    return write_text(export, rows, error);
}

static gboolean advance(Export *export, GError **error)
{
    if (export->stream == NULL) {
        return begin(export, error);
    }
    return write_batch(export, error) && (!nb_career_reader_is_at_end(export->reader) ||
                                          g_output_stream_close(export->stream, NULL, error));
}

/* Closing a replacement under a cancelled cancellable keeps the old file. */
static void abandon(const Export *export)
{
    g_autoptr(GCancellable) cancelled = g_cancellable_new();

    if (export->stream == NULL) {
        return;
    }
    g_cancellable_cancel(cancelled);
    g_output_stream_close(export->stream, cancelled, NULL);
    if (export->is_new_file) {
        g_file_delete(export->file, NULL, NULL);
    }
}

static gboolean idle_cb(gpointer task)
{
    Export *export = g_task_get_task_data(task);
    GError *error = NULL;

    if (!advance(export, &error)) {
        abandon(export);
        g_task_return_error(task, error);
        return G_SOURCE_REMOVE;
    }
    if (!g_output_stream_is_closed(export->stream)) {
        return G_SOURCE_CONTINUE;
    }
    g_task_return_int(task, export->count);
    return G_SOURCE_REMOVE;
}

void nb_export_async(NbStore *store, GFile *file, NbLabelFunc label, GAsyncReadyCallback callback,
                     gpointer user_data)
{
    GTask *task = g_task_new(store, NULL, callback, user_data);
    Export *export = g_new0(Export, 1);

    export->store = store;
    export->reader = nb_career_reader_new(store);
    export->label = label;
    export->file = g_object_ref(file);
    g_task_set_task_data(task, export, (GDestroyNotify)free_export);
    g_idle_add_full(G_PRIORITY_DEFAULT_IDLE, idle_cb, task, g_object_unref);
}

gssize nb_export_finish(GAsyncResult *result, GError **error)
{
    return g_task_propagate_int(G_TASK(result), error);
}
