/* Every change to the table of games. After a failure, close @db: that rolls back. */
#pragma once

#include "store/nb-pending-writes.h"
#include "store/nb-sql.h"

/* Writes the NbEntry items in one transaction, which also removes the games that are only
 * remembered and ended before the Unix time @forget_before. */
gboolean nb_writer_write(sqlite3 *db, const GPtrArray *entries, gint64 forget_before,
                         GError **error);

/* Removes every finished game and all trace of it, except that the remembered ones which ended at
 * @forget_before or later merely leave the career. */
gboolean nb_writer_erase(sqlite3 *db, gint64 forget_before, GError **error);
