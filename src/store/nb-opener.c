#include "store/nb-opener.h"

#include "store/nb-format.h"
#include "store/nb-store-files.h"

/* A small cache, in KiB: a long career passes through it and is not held. */
static const char settings[] =
    "PRAGMA cache_size = -256; PRAGMA cell_size_check = ON; PRAGMA temp_store = MEMORY";

static gboolean is_error(const GError *error, NbStoreError code)
{
    return g_error_matches(error, NB_STORE_ERROR, (int)code);
}

static sqlite3 *open_checked(const char *path, int flags, int wait_ms, GError **error)
{
    g_autoptr(sqlite3) db = nb_sql_open(path, flags, error);

    if (db == NULL) {
        return NULL;
    }
    sqlite3_busy_timeout(db, wait_ms);
    if (!nb_format_check(db, error) || !nb_sql_run(db, settings, error)) {
        return NULL;
    }
    return g_steal_pointer(&db);
}

gboolean nb_opener_has_foreign_log(sqlite3 *db)
{
    const char *log = sqlite3_filename_wal(sqlite3_db_filename(db, "main"));

    return g_file_test(log, G_FILE_TEST_EXISTS) && nb_format_denies_log(db);
}

static gboolean finds_foreign_log(const char *path)
{
    g_autoptr(sqlite3) db = nb_sql_open(path, SQLITE_OPEN_READONLY, NULL);

    return db != NULL && nb_opener_has_foreign_log(db);
}

/* With the file to itself, SQLite reads a log without shared memory. */
static sqlite3 *open_alone(const char *path, GError **error)
{
    g_autoptr(sqlite3) db = nb_sql_open(path, SQLITE_OPEN_READWRITE, error);

    if (db == NULL || !nb_sql_run(db, "PRAGMA locking_mode = EXCLUSIVE", error) ||
        !nb_format_check(db, error)) {
        return NULL;
    }
    return g_steal_pointer(&db);
}

static gboolean fold_log(const char *path, GError **error)
{
    g_autoptr(sqlite3) db = open_alone(path, error);

    return db != NULL && nb_sql_run(db, "PRAGMA journal_mode = DELETE", error);
}

static sqlite3 *open_without_log(const char *path, int wait_ms, GError **error)
{
    if (!fold_log(path, error)) {
        return NULL;
    }
    nb_store_files_remove_logs(path);
    return open_checked(path, SQLITE_OPEN_READWRITE, wait_ms, error);
}

sqlite3 *nb_opener_open_unclaimed(const char *path, int wait_ms, GError **error)
{
    return open_checked(path, SQLITE_OPEN_READWRITE, wait_ms, error);
}

sqlite3 *nb_opener_open_claimed(const char *path, int wait_ms, GError **error)
{
    g_autoptr(GError) failure = NULL;
    sqlite3 *db = NULL;

    if (finds_foreign_log(path)) {
        nb_store_files_remove_logs(path);
    }
    db = open_checked(path, SQLITE_OPEN_READWRITE, wait_ms, &failure);
    if (is_error(failure, NB_STORE_ERROR_NO_SHARED_MEMORY)) {
        return open_without_log(path, wait_ms, error);
    }
    if (db == NULL) {
        g_propagate_error(error, g_steal_pointer(&failure));
    }
    return db;
}

static sqlite3 *load_into_memory(const char *path, GError **error)
{
    g_autoptr(sqlite3) source = open_alone(path, error);
    g_autoptr(sqlite3) db = nb_sql_open_memory();
    sqlite3_backup *backup = NULL;

    if (source == NULL) {
        return NULL;
    }
    backup = sqlite3_backup_init(db, "main", source, "main");
    sqlite3_backup_step(backup, -1);
    if (!nb_sql_check(db, sqlite3_backup_finish(backup), error)) {
        return NULL;
    }
    return g_steal_pointer(&db);
}

static sqlite3 *open_copy(const char *path, gboolean with_logs, GError **error)
{
    g_autofree char *copy = nb_store_files_copy(path, with_logs, error);
    sqlite3 *db = NULL;

    if (copy != NULL) {
        db = load_into_memory(copy, error);
        nb_store_files_remove_copy(copy);
    }
    return db;
}

/* SQLite also denies a reader a file whose journal has yet to be rolled back. */
sqlite3 *nb_opener_open_read_only(const char *path, int wait_ms, GError **error)
{
    g_autoptr(GError) failure = NULL;
    sqlite3 *db = NULL;

    if (finds_foreign_log(path)) {
        return open_copy(path, FALSE, error);
    }
    db = open_checked(path, SQLITE_OPEN_READONLY, wait_ms, &failure);
    if (is_error(failure, NB_STORE_ERROR_DENIED) ||
        is_error(failure, NB_STORE_ERROR_NO_SHARED_MEMORY)) {
        return open_copy(path, TRUE, error);
    }
    if (db == NULL) {
        g_propagate_error(error, g_steal_pointer(&failure));
    }
    return db;
}
