/* The files around the database: creating it in private, claiming it, and setting it aside. */
#pragma once

#include "store/nb-sql.h"

/* Makes an empty file of stored games at @path, whole or not at all. Leaves one
 * that exists as it is, but for its permissions. Needs the claim. */
gboolean nb_store_files_provide_file(const char *path, GError **error);

/* The right to use @path, which one program has at a time: IN_USE for the others. It lasts until
 * the result is closed or the process ends. Makes the folder. */
sqlite3 *nb_store_files_claim(const char *path, GError **error);

/* Renames @path and its logs, never over another file, and returns the new path. */
char *nb_store_files_set_aside(const char *path, GDateTime *now, GError **error);
