#include "store/nb-connection.h"

#include "store/nb-checksums.h"
#include "store/nb-format.h"
#include "store/nb-opener.h"
#include "store/nb-salvage.h"
#include "store/nb-store-files.h"

enum { BRIEF_WAIT_MS = 3, PATIENT_WAIT_MS = 1000 };

struct NbConnection {
    char *path;
    NbAccess access;
    int wait_ms;
    sqlite3 *claim;
    sqlite3 *db;
    gboolean writing;
    gboolean has_log;
    gboolean had_file;
};

/* With a write-ahead log a commit survives a kill without waiting for the disk. Turning the log on
 * changes a few bytes of one sector, so that need not wait either. The read tries the log out. */
static const char turn_log_on[] =
    "PRAGMA synchronous = OFF; PRAGMA journal_mode = WAL; PRAGMA user_version";
static const char begin_writing[] = "PRAGMA synchronous = NORMAL; PRAGMA secure_delete = ON";

NbConnection *nb_connection_new(const char *path, NbAccess access)
{
    NbConnection *self = g_new0(NbConnection, 1);

    self->path = g_strdup(path);
    self->access = access;
    self->wait_ms = PATIENT_WAIT_MS;
    return self;
}

void nb_connection_free(NbConnection *self)
{
    nb_connection_drop_if_replaced(self);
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
    return self->db != NULL || !nb_store_files_is_missing(self->path);
}

static gboolean has_moved(sqlite3 *db)
{
    int moved = FALSE;

    sqlite3_file_control(db, "main", SQLITE_FCNTL_HAS_MOVED, &moved);
    return moved;
}

static void fold_log_unless_foreign(const NbConnection *self)
{
    if (self->claim != NULL && !nb_format_denies_log(self->db)) {
        sqlite3_wal_checkpoint_v2(self->db, "main", SQLITE_CHECKPOINT_TRUNCATE, NULL, NULL);
    }
}

static gboolean is_gone(const NbConnection *self)
{
    const char *log = sqlite3_filename_wal(sqlite3_db_filename(self->db, "main"));

    return has_moved(self->db) || !g_file_test(self->path, G_FILE_TEST_EXISTS) ||
           (self->has_log && !g_file_test(log, G_FILE_TEST_EXISTS));
}

/* A file that was moved gets what its log holds. One that was copied over must not. */
static gboolean notice_replacement(const NbConnection *self)
{
    if (self->db == NULL) {
        return self->had_file && !g_file_test(self->path, G_FILE_TEST_EXISTS);
    }
    if (is_gone(self)) {
        fold_log_unless_foreign(self);
        return TRUE;
    }
    return self->claim != NULL && nb_opener_has_foreign_log(self->db);
}

gboolean nb_connection_drop_if_replaced(NbConnection *self)
{
    if (self->access != NB_ACCESS_PLAYER || !notice_replacement(self)) {
        return FALSE;
    }
    nb_connection_drop(self);
    self->had_file = FALSE;
    return TRUE;
}

static gboolean claim(NbConnection *self, GError **error)
{
    if (self->claim != NULL && has_moved(self->claim)) {
        g_clear_pointer(&self->claim, sqlite3_close);
    }
    if (self->claim == NULL) {
        self->claim = nb_store_files_claim(self->path, error);
    }
    return self->claim != NULL;
}

gboolean nb_connection_try_claim(NbConnection *self, GError **error)
{
    g_autoptr(GError) refusal = NULL;

    return self->access != NB_ACCESS_PLAYER || claim(self, &refusal) ||
           refusal->code != NB_STORE_ERROR_IN_USE || nb_store_fail(error, NB_STORE_ERROR_IN_USE);
}

static sqlite3 *open_file(const NbConnection *self, GError **error)
{
    guint saved = 0;

    if (self->access == NB_ACCESS_SALVAGER) {
        return nb_salvage(self->path, &saved, error);
    }
    if (self->access == NB_ACCESS_READER) {
        return nb_opener_open_read_only(self->path, self->wait_ms, error);
    }
    if (self->claim == NULL) {
        return nb_opener_open_unclaimed(self->path, self->wait_ms, error);
    }
    return nb_opener_open_claimed(self->path, self->wait_ms, error);
}

sqlite3 *nb_connection_for_reading(NbConnection *self, GError **error)
{
    if (self->db == NULL && nb_store_files_check_links(self->path, error) &&
        nb_connection_try_claim(self, error)) {
        self->db = open_file(self, error);
        self->had_file |= self->db != NULL;
    }
    return self->db;
}

/* Where the log cannot be had, opening anew goes back to a rollback journal. */
static gboolean choose_journal(NbConnection *self, GError **error)
{
    g_autoptr(GError) failure = NULL;

    if (nb_sql_run(self->db, turn_log_on, &failure)) {
        self->has_log = !nb_format_denies_log(self->db);
        return TRUE;
    }
    if (failure->code != NB_STORE_ERROR_NO_SHARED_MEMORY) {
        g_propagate_error(error, g_steal_pointer(&failure));
        return FALSE;
    }
    nb_connection_drop(self);
    return nb_connection_for_reading(self, error) != NULL;
}

sqlite3 *nb_connection_for_writing(NbConnection *self, GError **error)
{
    g_return_val_if_fail(self->access == NB_ACCESS_PLAYER, NULL);

    self->writing = self->writing ||
                    (claim(self, error) && nb_store_files_provide_file(self->path, error) &&
                     nb_connection_for_reading(self, error) != NULL &&
                     choose_journal(self, error) && nb_sql_run(self->db, begin_writing, error) &&
                     nb_format_upgrade(self->db, error) && nb_checksums_maintain(self->db, error));
    if (!self->writing) {
        return NULL;
    }
    return self->db;
}

void nb_connection_drop(NbConnection *self)
{
    g_clear_pointer(&self->db, sqlite3_close);
    self->writing = self->has_log = FALSE;
}

void nb_connection_empty_log(NbConnection *self)
{
    if (self->writing) {
        sqlite3_wal_checkpoint_v2(self->db, NULL, SQLITE_CHECKPOINT_TRUNCATE, NULL, NULL);
    }
}

void nb_connection_set_patient(NbConnection *self, gboolean is_patient)
{
    self->wait_ms = BRIEF_WAIT_MS;
    if (is_patient) {
        self->wait_ms = PATIENT_WAIT_MS;
    }
    if (self->db != NULL) {
        sqlite3_busy_timeout(self->db, self->wait_ms);
    }
}

/* A step of no pages takes the lock. The copies go before the games, so that a kill between the two
 * never hides games that can still be read. */
static gboolean copy_pages(const NbConnection *self, sqlite3 *successor, GError **error)
{
    sqlite3_backup *backup = sqlite3_backup_init(self->db, "main", successor, "main");
    gboolean is_cleared = TRUE;
    int status = sqlite3_backup_step(backup, 0);

    if (status == SQLITE_OK) {
        is_cleared = nb_store_files_remove_set_aside(self->path, error);
    }
    if (status == SQLITE_OK && is_cleared) {
        sqlite3_backup_step(backup, -1);
    }
    status = sqlite3_backup_finish(backup);
    return is_cleared && nb_sql_check(self->db, status, error);
}

/* In place, so that every link to the file sees it. A log would keep the old pages for a reader. */
gboolean nb_connection_overwrite(NbConnection *self, sqlite3 *successor, GError **error)
{
    const gboolean is_done = nb_connection_for_writing(self, error) != NULL &&
                             nb_sql_run(self->db, "PRAGMA journal_mode = DELETE", error) &&
                             copy_pages(self, successor, error);

    nb_connection_drop(self);
    return is_done;
}

char *nb_connection_set_aside(NbConnection *self, GDateTime *now, guint *saved, GError **error)
{
    g_autoptr(sqlite3) successor = NULL;

    nb_connection_drop(self);
    if (self->access != NB_ACCESS_PLAYER) {
        nb_store_fail(error, NB_STORE_ERROR_DAMAGED);
    } else if (claim(self, error)) {
        successor = nb_salvage(self->path, saved, error);
    }
    if (successor == NULL) {
        return NULL;
    }
    return nb_store_files_set_aside(self->path, successor, now, error);
}
