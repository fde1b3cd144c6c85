/* Format version 1 of the file of stored games: making one, and recognising one.
 * docs/storage.md describes it. */
#pragma once

#include "store/nb-sql.h"

/* The bytes of a file that holds no game. */
GBytes *nb_format_new_file(void);

/* Fails with DAMAGED or NEWER, having written nothing, unless @db is of this format.
 * Reads the same few pages however many games there are. */
gboolean nb_format_check(sqlite3 *db, GError **error);
