/* The way to the file of stored games. It opens on demand, and again after a failure. */
#pragma once

#include "store/nb-sql.h"

typedef enum {
    NB_ACCESS_PLAYER,   /* claims the file, writes to it, and hardly waits for a lock */
    NB_ACCESS_READER,   /* changes nothing, and waits */
    NB_ACCESS_SALVAGER, /* changes nothing, and sees the sound games of a damaged file */
} NbAccess;

typedef struct NbConnection NbConnection;

NbConnection *nb_connection_new(const char *path, NbAccess access);

/* Leaves one plain file behind, with no log beside it. */
void nb_connection_free(NbConnection *self);

/* Claims the file for a player, even before it exists. Fails only with IN_USE: a folder that takes
 * no claim, being read-only, can still be read. */
gboolean nb_connection_try_claim(NbConnection *self, GError **error);

/* Also where it is out of reach for the moment. */
gboolean nb_connection_has_file(const NbConnection *self);

/* Whether the player's open file was deleted, moved or replaced. If so it is closed. */
gboolean nb_connection_drop_if_replaced(NbConnection *self);

/* The connection owns what these return. Reading needs a file; writing makes one. */
sqlite3 *nb_connection_for_reading(NbConnection *self, GError **error);
sqlite3 *nb_connection_for_writing(NbConnection *self, GError **error);

/* The file overwrites what is deleted, but its log keeps the old pages until this or a quit. */
void nb_connection_empty_log(NbConnection *self);

/* Closes without writing; the claim stays. */
void nb_connection_drop(NbConnection *self);

/* A player waits for a lock as long as a reader does only where no game would be held up. */
void nb_connection_set_patient(NbConnection *self, gboolean is_patient);

/* Gives the file the pages of @successor in one transaction, and leaves no log, no journal and
 * nothing that was set aside. While another program reads the file it does none of this. */
gboolean nb_connection_overwrite(NbConnection *self, sqlite3 *successor, GError **error);

/* Puts a file with the sound games, @saved in number, in place of a damaged one, and returns where
 * that went. A reader fails with DAMAGED. */
char *nb_connection_set_aside(NbConnection *self, GDateTime *now, guint *saved, GError **error);
