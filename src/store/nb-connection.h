/* The way to the file of stored games. It opens as late as it can, and again after a failure. */
#pragma once

#include "store/nb-sql.h"

typedef enum {
    NB_ACCESS_PLAYER, /* claims the file, writes to it, and hardly waits for a lock */
    NB_ACCESS_READER, /* changes nothing, and waits */
} NbAccess;

typedef struct NbConnection NbConnection;

NbConnection *nb_connection_new(const char *path, NbAccess access);

/* Leaves one plain file behind, with no log beside it. */
void nb_connection_free(NbConnection *self);

gboolean nb_connection_has_file(const NbConnection *self);

/* The connection owns what these return. Reading needs a file; writing makes one. */
sqlite3 *nb_connection_for_reading(NbConnection *self, GError **error);
sqlite3 *nb_connection_for_writing(NbConnection *self, GError **error);

/* Closes without writing; the claim stays. */
void nb_connection_drop(NbConnection *self);

/* From now on waits for a lock as long as a reader does: for when no game would be held up. */
void nb_connection_be_patient(NbConnection *self);

/* Returns where the file went. A reader fails with DAMAGED. */
char *nb_connection_set_aside(NbConnection *self, GDateTime *now, GError **error);
