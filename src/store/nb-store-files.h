/* The files around the database: creating it in private, claiming it, and replacing it. Where
 * @path is a symbolic link, the link stays and its target is meant. */
#pragma once

#include "store/nb-sql.h"

/* Fails with BROKEN_LINK if @path, or a folder above it, is a link to nothing. */
gboolean nb_store_files_check_links(const char *path, GError **error);

/* Whether it is certain that there is no file, rather than one that is out of reach. */
gboolean nb_store_files_is_missing(const char *path);

/* Makes an empty file of stored games at @path, whole or not at all. Leaves one
 * that exists as it is, but for its permissions. Needs the claim. */
gboolean nb_store_files_provide_file(const char *path, GError **error);

/* The right to use @path, which one program has at a time: IN_USE for the others. It lasts until
 * the result is closed or the process ends. Makes the folder. */
sqlite3 *nb_store_files_claim(const char *path, GError **error);

/* The file whose name is that of @path and @suffix. One that is missing is empty. */
gboolean nb_store_files_read(const char *path, const char *suffix, GBytes **bytes, GError **error);

/* Needs the claim. */
void nb_store_files_remove_logs(const char *path);

/* Keeps @path and its logs under a new name, which it returns, and puts @successor in their place.
 * There is a file at @path at every moment. */
char *nb_store_files_set_aside(const char *path, sqlite3 *successor, GDateTime *now,
                               GError **error);

/* Removes all that setting aside has left, also where it was cut short. */
gboolean nb_store_files_remove_set_aside(const char *path, GError **error);

/* Removes the file and all that belongs to it, a link and its target too. The file goes after its
 * copies and logs, so that a kill leaves none of them ownerless. Takes the claim for that. */
gboolean nb_store_files_remove_all(const char *path, GError **error);

/* Copies @path, and its logs if @with_logs, to a temporary folder, and returns the copy's path. */
char *nb_store_files_copy(const char *path, gboolean with_logs, GError **error);
void nb_store_files_remove_copy(const char *copy);
