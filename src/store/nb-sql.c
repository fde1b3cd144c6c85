#include "store/nb-sql.h"

#include "store/nb-checksums.h"

#ifdef G_OS_WIN32
#include <winerror.h>
enum { WINDOWS_OVER_QUOTA = 1295 }; /* ERROR_DISK_QUOTA_EXCEEDED, which MinGW lacks */
#endif

enum { PRIMARY_STATUS = 0xff };

/* When a commit fails, only the log's own file remembers why. */
static int find_system_code(sqlite3 *db)
{
    int number = sqlite3_system_errno(db);
    sqlite3_file *log = NULL;

    if (number == 0) {
        sqlite3_file_control(db, "main", SQLITE_FCNTL_JOURNAL_POINTER, &log);
    }
    if (log != NULL && log->pMethods != NULL) {
        log->pMethods->xFileControl(log, SQLITE_FCNTL_LAST_ERRNO, &number);
    }
    return number;
}

#ifdef G_OS_WIN32
/* What SQLite calls an errno is a code of Windows's here. */
static gboolean fail_with_system_code(GError **error, int code)
{
    g_autofree char *message = g_win32_error_message(code);

    if (code == ERROR_DISK_FULL || code == ERROR_HANDLE_DISK_FULL || code == WINDOWS_OVER_QUOTA) {
        return nb_store_fail(error, NB_STORE_ERROR_FULL);
    }
    if (code == ERROR_ACCESS_DENIED || code == ERROR_WRITE_PROTECT) {
        return nb_store_fail(error, NB_STORE_ERROR_DENIED);
    }
    if (code == ERROR_SHARING_VIOLATION || code == ERROR_LOCK_VIOLATION) {
        return nb_store_fail(error, NB_STORE_ERROR_LOCKED);
    }
    return nb_store_fail_with_detail(error, message);
}
#else
static gboolean fail_with_system_code(GError **error, int code)
{
    return nb_store_fail_with_errno(error, code);
}
#endif

static gboolean fail_in_system(sqlite3 *db, GError **error)
{
    const int status = sqlite3_extended_errcode(db);
    const int number = find_system_code(db);

    if (status == SQLITE_IOERR_SHMOPEN || status == SQLITE_IOERR_SHMMAP ||
        status == SQLITE_IOERR_SHMLOCK) {
        return nb_store_fail(error, NB_STORE_ERROR_NO_SHARED_MEMORY);
    }
    if (number != 0) {
        return fail_with_system_code(error, number);
    }
    return nb_store_fail_with_detail(error, sqlite3_errmsg(db));
}

gboolean nb_sql_check(sqlite3 *db, int status, GError **error)
{
    switch (status & PRIMARY_STATUS) {
    case SQLITE_OK:
    case SQLITE_ROW:
    case SQLITE_DONE:
        return TRUE;
    case SQLITE_FULL:
        return nb_store_fail(error, NB_STORE_ERROR_FULL);
    case SQLITE_READONLY:
        return nb_store_fail(error, NB_STORE_ERROR_DENIED);
    case SQLITE_BUSY:
        return nb_store_fail(error, NB_STORE_ERROR_LOCKED);
    case SQLITE_CONSTRAINT:
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
        return nb_store_fail(error, NB_STORE_ERROR_DAMAGED);
    case SQLITE_CANTOPEN:
    case SQLITE_IOERR:
        return fail_in_system(db, error);
    default:
        return nb_store_fail_with_detail(error, sqlite3_errstr(status));
    }
}

sqlite3 *nb_sql_open(const char *path, int flags, GError **error)
{
    g_autoptr(sqlite3) db = NULL;
    const int status = sqlite3_open_v2(path, &db, flags | SQLITE_OPEN_NOMUTEX, NULL);

    if (!nb_sql_check(db, status, error)) {
        return NULL;
    }
    /* The file may come from anywhere, so nothing in it is run. */
    sqlite3_db_config(db, SQLITE_DBCONFIG_ENABLE_TRIGGER, FALSE, NULL);
    sqlite3_db_config(db, SQLITE_DBCONFIG_ENABLE_VIEW, FALSE, NULL);
    /* Merely closing must not write to a file that turned out damaged or newer. */
    sqlite3_db_config(db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, TRUE, NULL);
    nb_checksums_define(db);
    return g_steal_pointer(&db);
}

sqlite3 *nb_sql_open_memory(void)
{
    return nb_sql_open(":memory:", SQLITE_OPEN_READWRITE, NULL);
}

gboolean nb_sql_run(sqlite3 *db, const char *script, GError **error)
{
    return nb_sql_check(db, sqlite3_exec(db, script, NULL, NULL, NULL), error);
}

sqlite3_stmt *nb_sql_prepare(sqlite3 *db, const char *sql, GError **error)
{
    sqlite3_stmt *statement = NULL;

    nb_sql_check(db, sqlite3_prepare_v2(db, sql, -1, &statement, NULL), error);
    return statement;
}

gboolean nb_sql_step(sqlite3_stmt *statement, GError **error)
{
    return nb_sql_check(sqlite3_db_handle(statement), sqlite3_step(statement), error);
}

gboolean nb_sql_run_with(sqlite3 *db, const char *sql, gint64 number, GError **error)
{
    g_autoptr(sqlite3_stmt) statement = nb_sql_prepare(db, sql, error);

    if (statement == NULL) {
        return FALSE;
    }
    sqlite3_bind_int64(statement, 1, number);
    return nb_sql_step(statement, error);
}

gboolean nb_sql_read_number(sqlite3 *db, const char *sql, gint64 *number, GError **error)
{
    g_autoptr(sqlite3_stmt) query = nb_sql_prepare(db, sql, error);

    if (query == NULL || !nb_sql_step(query, error)) {
        return FALSE;
    }
    *number = sqlite3_column_int64(query, 0);
    return TRUE;
}

gboolean nb_sql_expect_row(sqlite3 *db, const char *sql, GError **error)
{
    g_autoptr(sqlite3_stmt) query = nb_sql_prepare(db, sql, error);

    return query != NULL && nb_sql_step(query, error) &&
           (sqlite3_data_count(query) > 0 || nb_store_fail(error, NB_STORE_ERROR_DAMAGED));
}

const char *nb_sql_get_text(sqlite3_stmt *statement, int column)
{
    const char *text = (const char *)sqlite3_column_text(statement, column);

    if (text == NULL) {
        return "";
    }
    return text;
}
