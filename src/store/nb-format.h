/* The format of the file of stored games: making one, recognising one, and bringing one up to
 * date. docs/storage.md describes it. */
#pragma once

#include "store/nb-sql.h"

#define NB_FORMAT_PAGE_SIZE 4096

/* The versions that brought these. */
enum { NB_FORMAT_WITH_CHECKSUMS = 2, NB_FORMAT_WITH_PROGRESS = 3 };

/* A database in memory that holds no game, in format 1. Every later one is reached by upgrading. */
sqlite3 *nb_format_new_first(void);

/* One transaction, or nothing if @db is up to date. After a failure, close @db. */
gboolean nb_format_upgrade(sqlite3 *db, GError **error);

/* Fails with DAMAGED or NEWER, having written nothing, unless @db is of a known format.
 * Reads the same few pages however many games there are. */
gboolean nb_format_check(sqlite3 *db, GError **error);

/* Fails with DAMAGED unless every page, index and row is sound. Reads them all. */
gboolean nb_format_verify(sqlite3 *db, GError **error);

/* The present one if it cannot be read, so that no check is left out. */
gint64 nb_format_read_version(sqlite3 *db);

/* Whether the file itself says that it has no write-ahead log, as after a normal quit. */
gboolean nb_format_denies_log(sqlite3 *db);
