/* Opening the file of stored games, whatever state its logs were left in. Each function checks
 * the format, and waits @wait_ms for a lock. */
#pragma once

#include "store/nb-sql.h"

/* For the holder of the claim. A log that belongs to an earlier file is removed, and one that this
 * disk cannot share is folded into the file. */
sqlite3 *nb_opener_open_claimed(const char *path, int wait_ms, GError **error);

/* For a player who could not claim it. */
sqlite3 *nb_opener_open_unclaimed(const char *path, int wait_ms, GError **error);

/* Changes nothing. Where reading would take a change, the result is a copy in memory. */
sqlite3 *nb_opener_open_read_only(const char *path, int wait_ms, GError **error);

/* Whether a log lies beside a file that says it has none: a backup was copied over the log's own.
 */
gboolean nb_opener_has_foreign_log(sqlite3 *db);
