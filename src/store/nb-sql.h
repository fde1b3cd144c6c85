/* SQLite's calls, with its failures as NB_STORE_ERROR. */
#pragma once

#include "store/nb-store-error.h"

#include <sqlite3.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(sqlite3, sqlite3_close)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(sqlite3_stmt, sqlite3_finalize)

/* Reads nothing of the file yet. */
sqlite3 *nb_sql_open(const char *path, int flags, GError **error);

/* An empty database in memory. */
sqlite3 *nb_sql_open_memory(void);

/* Whether @status, just returned by a call on @db, means success. */
gboolean nb_sql_check(sqlite3 *db, int status, GError **error);

gboolean nb_sql_run(sqlite3 *db, const char *script, GError **error);
sqlite3_stmt *nb_sql_prepare(sqlite3 *db, const char *sql, GError **error);
gboolean nb_sql_step(sqlite3_stmt *statement, GError **error);

/* Runs one statement whose only parameter is @number. */
gboolean nb_sql_run_with(sqlite3 *db, const char *sql, gint64 number, GError **error);

gboolean nb_sql_read_number(sqlite3 *db, const char *sql, gint64 *number, GError **error);

/* Fails with DAMAGED if @sql gives no row. */
gboolean nb_sql_expect_row(sqlite3 *db, const char *sql, GError **error);

/* Empty for a NULL. Valid until the next step. */
const char *nb_sql_get_text(sqlite3_stmt *statement, int column);
