/* A player's progress in the file, and which of it the file still lacks. */
#pragma once

#include "core/nb-progress.h"
#include "store/nb-sql.h"

typedef struct NbProgressTable NbProgressTable;

NbProgressTable *nb_progress_table_new(NbProgress *progress);
void nb_progress_table_free(NbProgressTable *self);

/* Takes the file's value for each key that this run has not changed. Whatever else the two differ
 * in is then unwritten. Takes nothing from a damaged table. */
gboolean nb_progress_table_read(NbProgressTable *self, sqlite3 *db, GError **error);

/* Within a transaction: what is unwritten, or every key that begins with @prefix. */
gboolean nb_progress_table_write(const NbProgressTable *self, sqlite3 *db, GError **error);
gboolean nb_progress_table_write_all(const NbProgressTable *self, const char *prefix, sqlite3 *db,
                                     GError **error);

gboolean nb_progress_table_is_written(const NbProgressTable *self);
void nb_progress_table_mark_written(NbProgressTable *self);
void nb_progress_table_mark_unwritten(NbProgressTable *self);
