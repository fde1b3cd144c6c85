#include "store/nb-progress-table.h"

#include "store/nb-checksums.h"
#include "store/nb-format.h"

struct NbProgressTable {
    NbProgress *progress;
    GHashTable *changed; /* keys, since launch */
    GHashTable *unwritten;
    gulong handler;
};

/* Changes are appended behind the tally, a removal as a NULL, and the rows that they outdate are
 * then deleted. An index would be quicker, but a damaged one would leave an old value standing. */
#define TALLY_SERIAL "(SELECT serial FROM progress WHERE key IS 0)"
static const char append_row[] = "INSERT INTO progress VALUES (NULL, ?1, ?2, checksum(?1, ?2))";
static const char delete_outdated[] =
    "DELETE FROM progress WHERE value IS NULL OR (serial < " TALLY_SERIAL
    " AND key IN (SELECT key FROM progress WHERE serial > " TALLY_SERIAL "))";

static void changed_cb(NbProgressTable *self, const char *key)
{
    g_hash_table_add(self->changed, g_strdup(key));
    g_hash_table_add(self->unwritten, g_strdup(key));
}

NbProgressTable *nb_progress_table_new(NbProgress *progress)
{
    NbProgressTable *self = g_new(NbProgressTable, 1);

    self->progress = g_object_ref(progress);
    self->changed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    self->unwritten = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    self->handler = g_signal_connect_swapped(progress, "changed", G_CALLBACK(changed_cb), self);
    return self;
}

void nb_progress_table_free(NbProgressTable *self)
{
    g_signal_handler_disconnect(self->progress, self->handler);
    g_object_unref(self->progress);
    g_hash_table_unref(self->changed);
    g_hash_table_unref(self->unwritten);
    g_free(self);
}

static void take_row(NbProgressTable *self, const char *key, const char *value)
{
    if (!g_utf8_validate(key, -1, NULL) || !g_utf8_validate(value, -1, NULL)) {
        return;
    }
    if (!g_hash_table_contains(self->changed, key)) {
        g_signal_handler_block(self->progress, self->handler);
        nb_progress_set(self->progress, "", key, value);
        g_signal_handler_unblock(self->progress, self->handler);
    } else if (g_strcmp0(nb_progress_get(self->progress, "", key), value) != 0) {
        g_hash_table_add(self->unwritten, g_strdup(key));
        return;
    }
    g_hash_table_remove(self->unwritten, key);
}

static gboolean take_rows(NbProgressTable *self, sqlite3 *db, GError **error)
{
    g_autoptr(sqlite3_stmt) rows =
        nb_sql_prepare(db, "SELECT key, value FROM progress WHERE key IS NOT 0", error);

    while (rows != NULL && nb_sql_step(rows, error)) {
        if (sqlite3_data_count(rows) == 0) {
            return TRUE;
        }
        take_row(self, nb_sql_get_text(rows, 0), nb_sql_get_text(rows, 1));
    }
    return FALSE;
}

gboolean nb_progress_table_read(NbProgressTable *self, sqlite3 *db, GError **error)
{
    nb_progress_table_mark_unwritten(self);
    return nb_format_read_version(db) < NB_FORMAT_WITH_PROGRESS ||
           (nb_checksums_verify_progress(db, error) && take_rows(self, db, error));
}

static gboolean append(const NbProgressTable *self, sqlite3 *db, char *const *keys, GError **error)
{
    g_autoptr(sqlite3_stmt) row = nb_sql_prepare(db, append_row, error);
    gboolean is_written = row != NULL;

    for (char *const *key = keys; is_written && *key != NULL; key++) {
        sqlite3_reset(row);
        sqlite3_bind_text(row, 1, *key, -1, SQLITE_STATIC);
        sqlite3_bind_text(row, 2, nb_progress_get(self->progress, "", *key), -1, SQLITE_STATIC);
        is_written = nb_sql_step(row, error);
    }
    return is_written;
}

/* The old tally is checked first, or the new one would vouch for a table that has lost a row. */
static gboolean write_keys(const NbProgressTable *self, sqlite3 *db, char *const *keys,
                           GError **error)
{
    return *keys == NULL ||
           (nb_sql_expect_row(db, NB_PROGRESS_IS_WHOLE, error) && append(self, db, keys, error) &&
            nb_sql_run(db, delete_outdated, error) && nb_sql_run(db, NB_TALLY_PROGRESS, error));
}

gboolean nb_progress_table_write(const NbProgressTable *self, sqlite3 *db, GError **error)
{
    g_autofree char **keys = (char **)g_hash_table_get_keys_as_array(self->unwritten, NULL);

    return write_keys(self, db, keys, error);
}

gboolean nb_progress_table_write_all(const NbProgressTable *self, const char *prefix, sqlite3 *db,
                                     GError **error)
{
    g_auto(GStrv) keys = nb_progress_list(self->progress, prefix);

    for (char **key = keys; *key != NULL; key++) {
        g_autofree char *name = *key;

        *key = g_strconcat(prefix, name, NULL);
    }
    return write_keys(self, db, keys, error);
}

gboolean nb_progress_table_is_written(const NbProgressTable *self)
{
    return g_hash_table_size(self->unwritten) == 0;
}

void nb_progress_table_mark_written(NbProgressTable *self)
{
    g_hash_table_remove_all(self->unwritten);
}

void nb_progress_table_mark_unwritten(NbProgressTable *self)
{
    g_autofree char **keys = nb_progress_list(self->progress, "");

    for (char **key = keys; *key != NULL; key++) {
        g_hash_table_add(self->unwritten, *key);
    }
}
