/* Saving what can be saved of a damaged file of stored games. */
#pragma once

#include "store/nb-sql.h"

/* A database in memory, of the present format, with each sound row of the file at @path and of its
 * log; @count is how many are games. Changes nothing on disk. The file must not be open. */
sqlite3 *nb_salvage(const char *path, guint *count, GError **error);
