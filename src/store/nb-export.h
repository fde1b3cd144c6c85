/* Files that the user asks for: the one way to write them, and the career as CSV. */
#pragma once

#include "store/nb-csv.h"

#include <gio/gio.h>

/* Writes all of @bytes or changes nothing. A symbolic link stays one and a file keeps its
 * permissions; a file's other names keep the old contents. The error names the file. */
gboolean nb_export_bytes(GFile *file, const void *bytes, gsize size, GError **error);

/* Reads the whole career, a little in each idle moment so that the window stays alive, and then
 * writes it in that way. The result is the number of games, or -1. */
void nb_export_async(NbStore *store, GFile *file, NbLabelFunc label, GAsyncReadyCallback callback,
                     gpointer user_data);
gssize nb_export_finish(GAsyncResult *result, GError **error);
