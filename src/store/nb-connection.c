#include "store/nb-connection.h"

#include "store/nb-format.h"
#include "store/nb-store-files.h"

enum { BRIEF_WAIT_MS = 3, PATIENT_WAIT_MS = 1000 };

struct NbConnection {
    char *path;
    NbAccess access;
    int wait_ms;
    sqlite3 *claim;
    sqlite3 *db;
    gboolean writing;
};

/* With a write-ahead log a commit survives a kill without waiting for the disk. Turning the log on
 * changes a few bytes of one sector, so that need not wait either. */
static const char begin_writing[] = "PRAGMA synchronous = OFF; PRAGMA journal_mode = WAL;"
                                    "PRAGMA synchronous = NORMAL; PRAGMA secure_delete = ON";

NbConnection *nb_connection_new(const char *path, NbAccess access)
{
    NbConnection *self = g_new0(NbConnection, 1);

    self->path = g_strdup(path);
    self->access = access;
    self->wait_ms = BRIEF_WAIT_MS;
    if (access == NB_ACCESS_READER) {
        nb_connection_be_patient(self);
    }
    return self;
}

void nb_connection_free(NbConnection *self)
{
    if (self->db != NULL && self->claim != NULL) {
        nb_sql_run(self->db, "PRAGMA journal_mode = DELETE", NULL);
    }
    nb_connection_drop(self);
    sqlite3_close(self->claim);
    g_free(self->path);
    g_free(self);
}

gboolean nb_connection_has_file(const NbConnection *self)
{
    return self->db != NULL || g_file_test(self->path, G_FILE_TEST_EXISTS);
}

static gboolean claim(NbConnection *self, GError **error)
{
    if (self->claim == NULL) {
        self->claim = nb_store_files_claim(self->path, error);
    }
    return self->claim != NULL;
}

/* A folder that takes no claim, being read-only, can still be read. */
static gboolean check_not_in_use(NbConnection *self, GError **error)
{
    g_autoptr(GError) refusal = NULL;

    return self->access == NB_ACCESS_READER || claim(self, &refusal) ||
           refusal->code != NB_STORE_ERROR_IN_USE || nb_store_fail(error, NB_STORE_ERROR_IN_USE);
}

static sqlite3 *open_checked(const NbConnection *self, GError **error)
{
    static const int flags[] = {
        [NB_ACCESS_PLAYER] = SQLITE_OPEN_READWRITE,
        [NB_ACCESS_READER] = SQLITE_OPEN_READONLY,
    };
    g_autoptr(sqlite3) db = nb_sql_open(self->path, flags[self->access], error);

    if (db == NULL) {
        return NULL;
    }
    sqlite3_busy_timeout(db, self->wait_ms);
    /* A small cache, in KiB: a long career passes through it and is not held. */
    if (!nb_format_check(db, error) || !nb_sql_run(db, "PRAGMA cache_size = -256", error)) {
        return NULL;
    }
    return g_steal_pointer(&db);
}

sqlite3 *nb_connection_for_reading(NbConnection *self, GError **error)
{
    if (self->db == NULL && check_not_in_use(self, error)) {
        self->db = open_checked(self, error);
    }
    return self->db;
}

sqlite3 *nb_connection_for_writing(NbConnection *self, GError **error)
{
    g_return_val_if_fail(self->access == NB_ACCESS_PLAYER, NULL);

    self->writing =
        self->writing || (claim(self, error) && nb_store_files_provide_file(self->path, error) &&
                          nb_connection_for_reading(self, error) != NULL &&
                          nb_sql_run(self->db, begin_writing, error));
    if (!self->writing) {
        return NULL;
    }
    return self->db;
}

void nb_connection_drop(NbConnection *self)
{
    g_clear_pointer(&self->db, sqlite3_close);
    self->writing = FALSE;
}

void nb_connection_be_patient(NbConnection *self)
{
    self->wait_ms = PATIENT_WAIT_MS;
    if (self->db != NULL) {
        sqlite3_busy_timeout(self->db, self->wait_ms);
    }
}

char *nb_connection_set_aside(NbConnection *self, GDateTime *now, GError **error)
{
    nb_connection_drop(self);
    if (self->access == NB_ACCESS_READER) {
        nb_store_fail(error, NB_STORE_ERROR_DAMAGED);
        return NULL;
    }
    if (!claim(self, error)) {
        return NULL;
    }
    return nb_store_files_set_aside(self->path, now, error);
}
