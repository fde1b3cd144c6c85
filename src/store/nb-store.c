#include "store/nb-store.h"

#include "core/nb-player.h"
#include "core/nb-signal.h"
#include "store/nb-checksums.h"
#include "store/nb-connection.h"
#include "store/nb-format.h"
#include "store/nb-progress-table.h"

/* Two days cover a game across midnight, a change of time zone and a clock set back a little. */
enum { RETRY_SECONDS = 2, REMEMBERED_SECONDS = 2 * 24 * 60 * 60 };

struct _NbStore {
    GObject parent_instance;
    const NbTimeSource *time;
    NbAccess access;
    NbConnection *connection; /* NULL when detached */
    gint64 loaded_version;    /* SQLite's data_version; 0 when the file is yet to be read */
    NbPendingWrites *writes;
    NbProgress *progress;
    NbProgressTable *progress_table;
    gboolean keeps_career;
    GError *trouble;
    char *set_aside_path;
    guint salvaged;
    guint retry_source;
};

G_DEFINE_FINAL_TYPE(NbStore, nb_store, G_TYPE_OBJECT)

enum { TROUBLE_CHANGED, SET_ASIDE, REPLACED, CAREER_CHANGED, N_SIGNALS };
static guint signals[N_SIGNALS];

static void write_pending(NbStore *self);

static void retry_cb(gpointer store)
{
    NB_STORE(store)->retry_source = 0;
    write_pending(store);
}

static void retry_in(NbStore *self, guint seconds)
{
    g_clear_handle_id(&self->retry_source, g_source_remove);
    self->retry_source = g_timeout_add_once(seconds * 1000, retry_cb, self);
}

static void detach(NbStore *self)
{
    g_clear_handle_id(&self->retry_source, g_source_remove);
    g_clear_pointer(&self->connection, nb_connection_free);
}

/* Once another program has played on the file, this run's games no longer follow from it. */
static void set_trouble(NbStore *self, const GError *error)
{
    if (error->code == NB_STORE_ERROR_IN_USE) {
        detach(self);
    } else if (error->code != NB_STORE_ERROR_NEWER) {
        retry_in(self, RETRY_SECONDS);
    }
    if (!g_error_matches(self->trouble, error->domain, error->code)) {
        g_clear_error(&self->trouble);
        self->trouble = g_error_copy(error);
        g_signal_emit(self, signals[TROUBLE_CHANGED], 0);
    }
}

static void clear_trouble(NbStore *self)
{
    if (self->trouble != NULL) {
        g_clear_error(&self->trouble);
        g_signal_emit(self, signals[TROUBLE_CHANGED], 0);
    }
}

static void take_new_file(NbStore *self, guint signal)
{
    self->loaded_version = 0;
    nb_pending_writes_mark_unwritten(self->writes);
    nb_progress_table_mark_unwritten(self->progress_table);
    retry_in(self, 0);
    g_signal_emit(self, signal, 0);
    g_signal_emit(self, signals[CAREER_CHANGED], 0);
}

static void notice_replacement(NbStore *self)
{
    if (self->connection != NULL && nb_connection_drop_if_replaced(self->connection)) {
        take_new_file(self, signals[REPLACED]);
    }
}

static gboolean set_aside(NbStore *self)
{
    g_autoptr(GDateTime) now = nb_time_source_now(self->time);
    g_autoptr(GError) error = NULL;
    char *path = nb_connection_set_aside(self->connection, now, &self->salvaged, &error);

    if (path == NULL) {
        set_trouble(self, error);
        return FALSE;
    }
    g_free(self->set_aside_path);
    self->set_aside_path = path;
    take_new_file(self, signals[SET_ASIDE]);
    return TRUE;
}

static void roll_back(NbStore *self)
{
    nb_connection_drop(self->connection);
    self->loaded_version = 0;
}

/* TRUE if the file was damaged, and a sound one has taken its place. */
static gboolean handle_failure(NbStore *self, const GError *error)
{
    roll_back(self);
    if (error->code == NB_STORE_ERROR_DAMAGED) {
        return set_aside(self);
    }
    set_trouble(self, error);
    return FALSE;
}

/* A file that had to be set aside is replaced at once, so that no guess is shown unsaved. */
static gboolean attempt(NbStore *self, gboolean (*step)(NbStore *self, GError **error))
{
    g_autoptr(GError) error = NULL;

    if (step(self, &error)) {
        return TRUE;
    }
    if (!handle_failure(self, error)) {
        return FALSE;
    }
    g_clear_error(&error);
    if (!step(self, &error)) {
        roll_back(self);
        set_trouble(self, error);
    }
    return error == NULL;
}

static gint64 oldest_remembered_time(const NbStore *self)
{
    return self->time->real() / G_USEC_PER_SEC - REMEMBERED_SECONDS;
}

/* Opening has checked the format, but a file can be copied over while it is open. */
static gboolean take_in(NbStore *self, sqlite3 *db, GError **error)
{
    if ((self->loaded_version != 0 && !nb_format_check(db, error)) ||
        !nb_progress_table_read(self->progress_table, db, error) ||
        !nb_pending_writes_read(self->writes, db, oldest_remembered_time(self), error)) {
        return FALSE;
    }
    if (self->keeps_career) {
        nb_pending_writes_keep_results(self->writes);
    }
    return TRUE;
}

/* Reads only a file that is new to this store, or that was changed behind its back. */
gboolean nb_store_load(NbStore *self, GError **error)
{
    sqlite3 *db = NULL;
    gint64 version = 0;

    if (self->connection == NULL || !nb_connection_has_file(self->connection)) {
        return TRUE;
    }
    db = nb_connection_for_reading(self->connection, error);
    if (db == NULL || !nb_sql_read_number(db, "PRAGMA data_version", &version, error) ||
        (version != self->loaded_version && !take_in(self, db, error))) {
        return FALSE;
    }
    self->loaded_version = version;
    return TRUE;
}

static gboolean is_written(const NbStore *self)
{
    return nb_pending_writes_is_written(self->writes) &&
           nb_progress_table_is_written(self->progress_table);
}

/* Their statements take long to prepare, and a room writes its progress a hundred times a second.
 */
static gboolean write_games(const NbStore *self, sqlite3 *db, GError **error)
{
    return nb_pending_writes_is_written(self->writes) ||
           nb_pending_writes_write(self->writes, db, oldest_remembered_time(self), error);
}

/* Turning the log on raises the data_version, but brings nothing to read. */
static gboolean write_changes(NbStore *self, GError **error)
{
    sqlite3 *db = NULL;

    if (is_written(self)) {
        return TRUE;
    }
    db = nb_connection_for_writing(self->connection, error);
    return db != NULL && nb_sql_run(db, "BEGIN IMMEDIATE", error) &&
           nb_sql_read_number(db, "PRAGMA data_version", &self->loaded_version, error) &&
           write_games(self, db, error) &&
           nb_progress_table_write(self->progress_table, db, error) &&
           nb_sql_run(db, "COMMIT", error);
}

/* Nothing is written to a file that has not been read. */
static gboolean try_writing(NbStore *self, GError **error)
{
    return nb_store_load(self, error) && write_changes(self, error);
}

static void mark_written(NbStore *self)
{
    nb_pending_writes_mark_written(self->writes);
    nb_progress_table_mark_written(self->progress_table);
    g_clear_handle_id(&self->retry_source, g_source_remove);
}

static void write_pending(NbStore *self)
{
    gboolean changes_career = FALSE;

    notice_replacement(self);
    if (self->connection == NULL || self->access != NB_ACCESS_PLAYER ||
        !attempt(self, try_writing)) {
        return;
    }
    changes_career = nb_pending_writes_add_to_career(self->writes);
    mark_written(self);
    clear_trouble(self);
    if (changes_career) {
        g_signal_emit(self, signals[CAREER_CHANGED], 0);
    }
}

static void progress_changed_cb(NbStore *self)
{
    if (self->retry_source == 0 && !nb_progress_table_is_written(self->progress_table)) {
        retry_in(self, 0);
    }
}

static void committed_cb(NbStore *self, gboolean leaves_no_trace)
{
    write_pending(self);
    if (leaves_no_trace && self->connection != NULL) {
        nb_connection_empty_log(self->connection);
    }
}

static void finalize(GObject *object)
{
    NbStore *self = NB_STORE(object);

    detach(self);
    nb_pending_writes_free(self->writes);
    nb_progress_table_free(self->progress_table);
    g_object_unref(self->progress);
    g_clear_error(&self->trouble);
    g_free(self->set_aside_path);
    G_OBJECT_CLASS(nb_store_parent_class)->finalize(object);
}

static void nb_store_class_init(NbStoreClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    signals[TROUBLE_CHANGED] = nb_signal_new(NB_TYPE_STORE, "trouble-changed", G_TYPE_NONE);
    signals[SET_ASIDE] = nb_signal_new(NB_TYPE_STORE, "set-aside", G_TYPE_NONE);
    signals[REPLACED] = nb_signal_new(NB_TYPE_STORE, "replaced", G_TYPE_NONE);
    signals[CAREER_CHANGED] = nb_signal_new(NB_TYPE_STORE, "career-changed", G_TYPE_NONE);
}

static void nb_store_init(NbStore *self)
{
    self->writes = nb_pending_writes_new();
    self->progress = nb_progress_new();
    self->progress_table = nb_progress_table_new(self->progress);
    g_signal_connect_object(self->progress, "changed", G_CALLBACK(progress_changed_cb), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->progress, "committed", G_CALLBACK(committed_cb), self,
                            G_CONNECT_SWAPPED);
}

/* GLib takes a relative XDG_DATA_HOME, which the specification says to ignore. */
char *nb_store_dup_default_path(void)
{
    g_autofree char *usual = g_build_filename(g_get_home_dir(), ".local", "share", NULL);
    const char *data = g_get_user_data_dir();

    if (!g_path_is_absolute(data)) {
        data = usual;
    }
    return g_build_filename(data, "number-baseball", "games.sqlite", NULL);
}

static NbStore *new_store(const char *path, const NbTimeSource *time, NbAccess access)
{
    NbStore *self = g_object_new(NB_TYPE_STORE, NULL);

    self->time = time;
    self->access = access;
    if (path != NULL) {
        self->connection = nb_connection_new(path, access);
    }
    return self;
}

static gboolean claim_and_load(NbStore *self, GError **error)
{
    return nb_connection_try_claim(self->connection, error) && nb_store_load(self, error);
}

/* To play on a file that was not read would grant second tries, and then overwrite the first. */
NbStore *nb_store_new(const char *path, const NbTimeSource *time)
{
    NbStore *self = new_store(path, time, NB_ACCESS_PLAYER);

    if (path != NULL && attempt(self, claim_and_load)) {
        nb_connection_set_patient(self->connection, FALSE);
    } else {
        detach(self);
    }
    return self;
}

NbStore *nb_store_new_refused(const GError *trouble, const NbTimeSource *time)
{
    NbStore *self = new_store(NULL, time, NB_ACCESS_PLAYER);

    self->trouble = g_error_copy(trouble);
    return self;
}

NbStore *nb_store_new_reader(const char *path)
{
    return new_store(path, &nb_system_time, NB_ACCESS_READER);
}

NbStore *nb_store_new_salvager(const char *path)
{
    return new_store(path, &nb_system_time, NB_ACCESS_SALVAGER);
}

/* NULL also, with no error, where there is no file. */
static sqlite3 *open_to_query(NbStore *self, GError **error)
{
    notice_replacement(self);
    if (self->connection == NULL || !nb_connection_has_file(self->connection)) {
        return NULL;
    }
    return nb_connection_for_reading(self->connection, error);
}

/* Takes @failure, which may be NULL. */
static gboolean pass_on(NbStore *self, GError *failure, GError **error)
{
    if (failure == NULL) {
        return TRUE;
    }
    handle_failure(self, failure);
    g_propagate_error(error, failure);
    return FALSE;
}

gboolean nb_store_verify(NbStore *self, GError **error)
{
    GError *failure = NULL;
    sqlite3 *db = open_to_query(self, &failure);

    if (db != NULL) {
        nb_format_verify(db, &failure);
    }
    return pass_on(self, failure, error);
}

NbCursor *nb_store_query(NbStore *self, NbQuery query)
{
    GError *failure = NULL;
    sqlite3 *db = open_to_query(self, &failure);

    return nb_cursor_new(db, query, failure);
}

gboolean nb_store_end_query(NbStore *self, NbCursor *cursor, GError **error)
{
    GError *failure = NULL;

    nb_cursor_finish(cursor, &failure);
    return pass_on(self, failure, error);
}

GPtrArray *nb_store_recall(NbStore *self, const char *mode)
{
    return nb_pending_writes_recall(self->writes, mode);
}

gboolean nb_store_has_career(NbStore *self, const char *mode)
{
    NbQuery query = {.kind = NB_QUERY_KEPT, .mode = mode};
    NbCursor *cursor = NULL;
    gboolean found = FALSE;

    if (mode == NULL) {
        query.kind = NB_QUERY_ALL_KEPT;
    }
    cursor = nb_store_query(self, query);
    found = nb_cursor_next(cursor);
    return nb_store_end_query(self, cursor, NULL) && found;
}

void nb_store_save(NbStore *self, const NbGameState *game, gboolean remember)
{
    nb_pending_writes_note_change(self->writes, game->mode, game, self->keeps_career, remember);
    write_pending(self);
}

void nb_store_save_aside(NbStore *self, const char *slot, const NbGameState *game)
{
    nb_pending_writes_note_change(self->writes, slot, game, self->keeps_career, FALSE);
    write_pending(self);
}

NbProgress *nb_store_get_progress(NbStore *self)
{
    return self->progress;
}

NbLoss nb_store_flush(NbStore *self)
{
    NbLoss loss;

    write_pending(self);
    loss = nb_pending_writes_count_loss(self->writes);
    loss.progress = self->connection != NULL && !nb_progress_table_is_written(self->progress_table);
    return loss;
}

void nb_store_close(NbStore *self)
{
    notice_replacement(self);
    if (self->connection != NULL && !is_written(self)) {
        nb_connection_set_patient(self->connection, TRUE);
        write_pending(self);
    }
    detach(self);
}

void nb_store_set_keeps_career(NbStore *self, gboolean keeps)
{
    self->keeps_career = keeps;
    if (keeps) {
        nb_pending_writes_keep_results(self->writes);
        write_pending(self);
    }
}

gboolean nb_store_get_keeps_career(const NbStore *self)
{
    return self->keeps_career;
}

void nb_store_forget_results(NbStore *self)
{
    nb_pending_writes_forget_results(self->writes);
}

static gint64 start_of_today(const NbStore *self)
{
    g_autoptr(GDateTime) now = nb_time_source_now(self->time);
    g_autoptr(GDateTime) midnight =
        g_date_time_new_local(g_date_time_get_year(now), g_date_time_get_month(now),
                              g_date_time_get_day_of_month(now), 0, 0, 0);

    return g_date_time_to_unix(midnight);
}

static const char *const staying_keys[] = {
    [NB_ERASE_GAMES] = "",
    [NB_ERASE_GAMES_AND_PROGRESS] = NB_PLAYER_KEYS,
};

/* Made anew from what stays, since the pages of the old file hold old copies of rows. */
static gboolean overwrite(NbStore *self, const NbPendingWrites *left, NbErasure what,
                          GError **error)
{
    g_autoptr(sqlite3) db = nb_format_new_first();

    self->loaded_version = 0;
    return nb_format_upgrade(db, error) && nb_checksums_maintain(db, error) &&
           nb_pending_writes_write(left, db, 0, error) &&
           nb_progress_table_write_all(self->progress_table, staying_keys[what], db, error) &&
           nb_connection_overwrite(self->connection, db, error);
}

static void forget_erased(NbStore *self, NbPendingWrites *left, NbErasure what)
{
    g_auto(GStrv) keys = nb_progress_list(self->progress, "");

    nb_pending_writes_free(self->writes);
    self->writes = left;
    for (char **key = keys; *key != NULL; key++) {
        if (!g_str_has_prefix(*key, staying_keys[what])) {
            nb_progress_set(self->progress, "", *key, NULL);
        }
    }
    g_clear_pointer(&self->set_aside_path, g_free);
    mark_written(self);
    write_pending(self); /* only opens the file again */
    g_signal_emit(self, signals[CAREER_CHANGED], 0);
}

/* Writing first brings the store up to date with the file. */
gboolean nb_store_erase(NbStore *self, NbErasure what, GError **error)
{
    NbPendingWrites *left = NULL;

    write_pending(self);
    if (self->trouble != NULL) {
        g_propagate_error(error, g_error_copy(self->trouble));
        return FALSE;
    }
    if (self->connection == NULL) {
        return nb_store_fail(error, NB_STORE_ERROR_DETACHED);
    }
    left = nb_pending_writes_new_erased(self->writes, start_of_today(self));
    if (!overwrite(self, left, what, error)) {
        nb_pending_writes_free(left);
        return FALSE;
    }
    forget_erased(self, left, what);
    return TRUE;
}

gboolean nb_store_is_attached(const NbStore *self)
{
    return self->connection != NULL;
}

const GError *nb_store_get_trouble(const NbStore *self)
{
    return self->trouble;
}

const char *nb_store_get_set_aside_path(const NbStore *self)
{
    return self->set_aside_path;
}

guint nb_store_count_salvaged(const NbStore *self)
{
    return self->salvaged;
}
