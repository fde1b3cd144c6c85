/* Writing the career to a CSV file while the window stays alive. */
#pragma once

#include "store/nb-csv.h"

#include <gio/gio.h>

/* Writes the whole career, a little in each idle moment. A file that was there stays as it was
 * unless all goes well. The result is the number of games, or -1. */
void nb_export_async(NbStore *store, GFile *file, NbLabelFunc label, GAsyncReadyCallback callback,
                     gpointer user_data);
gssize nb_export_finish(GAsyncResult *result, GError **error);
