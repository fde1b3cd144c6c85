#include "store/nb-store.h"

#include "core/nb-signal.h"
#include "store/nb-connection.h"
#include "store/nb-format.h"
#include "store/nb-writer.h"

/* Two days cover a game across midnight, a change of time zone and a clock set back a little. */
enum { RETRY_SECONDS = 2, REMEMBERED_SECONDS = 2 * 24 * 60 * 60 };

struct _NbStore {
    GObject parent_instance;
    const NbTimeSource *time;
    NbConnection *connection; /* NULL when detached */
    NbPendingWrites *writes;
    NbProgress *progress;
    gboolean keeps_career;
    GError *trouble;
    char *set_aside_path;
    guint salvaged;
    gboolean has_new_file; /* since the last try at writing */
    guint retry_source;
    gboolean has_missed; /* what is in the file may be news to those who asked */
    gboolean is_reopening;
};

G_DEFINE_FINAL_TYPE(NbStore, nb_store, G_TYPE_OBJECT)

enum { TROUBLE_CHANGED, SET_ASIDE, REPLACED, CAREER_CHANGED, REOPENED, N_SIGNALS };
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

/* No timer waits for another window's claim: it would snatch the games while that one restarts. */
static void set_trouble(NbStore *self, const GError *error)
{
    if (error->code != NB_STORE_ERROR_IN_USE && error->code != NB_STORE_ERROR_NEWER) {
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
    self->has_missed = self->has_new_file = TRUE;
    nb_pending_writes_mark_unwritten(self->writes);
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

static void set_aside(NbStore *self)
{
    g_autoptr(GDateTime) now = nb_time_source_now(self->time);
    g_autoptr(GError) error = NULL;
    char *path = nb_connection_set_aside(self->connection, now, &self->salvaged, &error);

    if (path == NULL) {
        set_trouble(self, error);
        return;
    }
    g_free(self->set_aside_path);
    self->set_aside_path = path;
    take_new_file(self, signals[SET_ASIDE]);
}

static void handle_failure(NbStore *self, const GError *error)
{
    nb_connection_drop(self->connection);
    self->has_missed = TRUE;
    if (error->code == NB_STORE_ERROR_DAMAGED) {
        set_aside(self);
    } else {
        set_trouble(self, error);
    }
}

static gint64 oldest_remembered_time(const NbStore *self)
{
    return self->time->real() / G_USEC_PER_SEC - REMEMBERED_SECONDS;
}

static gboolean adds_to_career(const GPtrArray *entries)
{
    for (guint i = 0; i < entries->len; i++) {
        const NbEntry *entry = g_ptr_array_index(entries, i);

        if (entry->kept) {
            return TRUE;
        }
    }
    return FALSE;
}

/* With nothing to write it only finds out whether the file can be read. */
static gboolean try_writing(NbStore *self, GError **error)
{
    const GPtrArray *pending = nb_pending_writes_get_pending(self->writes);
    sqlite3 *db = NULL;

    if (pending->len == 0) {
        return self->trouble == NULL || !nb_connection_has_file(self->connection) ||
               nb_connection_for_reading(self->connection, error) != NULL;
    }
    db = nb_connection_for_writing(self->connection, error);
    return db != NULL && nb_writer_write(db, pending, oldest_remembered_time(self), error);
}

static gboolean write_once(NbStore *self)
{
    const gboolean changes_career = adds_to_career(nb_pending_writes_get_pending(self->writes));
    g_autoptr(GError) error = NULL;

    if (!try_writing(self, &error)) {
        handle_failure(self, error);
        return FALSE;
    }
    nb_pending_writes_mark_written(self->writes);
    clear_trouble(self);
    if (changes_career) {
        g_signal_emit(self, signals[CAREER_CHANGED], 0);
    }
    return TRUE;
}

static void collect(NbStore *self, NbQuery query, GPtrArray *games)
{
    NbCursor *cursor = nb_store_query(self, query);

    nb_cursor_collect(cursor, G_MAXUINT, games);
    nb_store_end_query(self, cursor, NULL);
}

static void keep_remembered(NbStore *self)
{
    g_autoptr(GPtrArray) games = g_ptr_array_new_with_free_func((GDestroyNotify)nb_game_state_free);

    if (self->keeps_career) {
        collect(self, (NbQuery){.kind = NB_QUERY_UNKEPT}, games);
    }
    for (guint i = 0; i < games->len; i++) {
        nb_pending_writes_keep_stored(self->writes, g_ptr_array_index(games, i));
    }
}

/* FALSE while the file still cannot be read, and so must not be written to. */
static gboolean reopen(NbStore *self)
{
    g_autoptr(GError) error = NULL;

    if (!self->has_missed || !nb_connection_has_file(self->connection)) {
        return TRUE;
    }
    if (nb_connection_for_reading(self->connection, &error) == NULL) {
        handle_failure(self, error);
        return FALSE;
    }
    self->has_missed = FALSE;
    self->is_reopening = TRUE;
    keep_remembered(self);
    g_signal_emit(self, signals[REOPENED], 0);
    self->is_reopening = FALSE;
    return !self->has_missed;
}

/* A file that had to be set aside is replaced at once, so that no guess is shown unsaved. */
static void write_pending(NbStore *self)
{
    if (self->connection == NULL || self->is_reopening) {
        return;
    }
    notice_replacement(self);
    self->has_new_file = FALSE;
    if (!(reopen(self) && write_once(self)) && self->has_new_file && reopen(self)) {
        write_once(self);
    }
}

static void finalize(GObject *object)
{
    NbStore *self = NB_STORE(object);

    g_clear_handle_id(&self->retry_source, g_source_remove);
    g_clear_pointer(&self->connection, nb_connection_free);
    nb_pending_writes_free(self->writes);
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
    signals[REOPENED] = nb_signal_new(NB_TYPE_STORE, "reopened", G_TYPE_NONE);
}

static void nb_store_init(NbStore *self)
{
    self->writes = nb_pending_writes_new();
    self->progress = nb_progress_new();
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

NbStore *nb_store_new(const char *path, const NbTimeSource *time)
{
    NbStore *self = g_object_new(NB_TYPE_STORE, NULL);

    self->time = time;
    if (path != NULL) {
        self->connection = nb_connection_new(path, NB_ACCESS_PLAYER);
    }
    return self;
}

NbStore *nb_store_new_reader(const char *path)
{
    NbStore *self = nb_store_new(NULL, &nb_system_time);

    self->connection = nb_connection_new(path, NB_ACCESS_READER);
    return self;
}

NbStore *nb_store_new_salvager(const char *path)
{
    NbStore *self = nb_store_new(NULL, &nb_system_time);

    self->connection = nb_connection_new(path, NB_ACCESS_SALVAGER);
    return self;
}

gboolean nb_store_verify(NbStore *self, GError **error)
{
    GError *failure = NULL;
    sqlite3 *db = NULL;

    notice_replacement(self);
    if (self->connection == NULL || !nb_connection_has_file(self->connection)) {
        return TRUE;
    }
    db = nb_connection_for_reading(self->connection, &failure);
    if (db != NULL && nb_format_verify(db, &failure)) {
        return TRUE;
    }
    handle_failure(self, failure);
    g_propagate_error(error, failure);
    return FALSE;
}

NbCursor *nb_store_query(NbStore *self, NbQuery query)
{
    GError *error = NULL;
    sqlite3 *db = NULL;

    notice_replacement(self);
    if (self->connection != NULL && nb_connection_has_file(self->connection)) {
        db = nb_connection_for_reading(self->connection, &error);
    } else {
        self->has_missed = TRUE;
    }
    if (error != NULL) {
        return nb_cursor_new_failed(error);
    }
    return nb_cursor_new(db, query);
}

gboolean nb_store_end_query(NbStore *self, NbCursor *cursor, GError **error)
{
    GError *failure = NULL;

    if (nb_cursor_finish(cursor, &failure)) {
        return TRUE;
    }
    handle_failure(self, failure);
    g_propagate_error(error, failure);
    return FALSE;
}

/* A file of release 1.0.0 can hold several. The older ones would come back one after another. */
static void recall_unfinished(NbStore *self, const char *mode, GPtrArray *games)
{
    g_autoptr(GPtrArray) found = g_ptr_array_new_with_free_func((GDestroyNotify)nb_game_state_free);

    collect(self, (NbQuery){.kind = NB_QUERY_UNFINISHED, .mode = mode}, found);
    for (guint i = 1; i < found->len; i++) {
        nb_pending_writes_drop_stored(self->writes, g_ptr_array_index(found, i));
    }
    if (found->len > 0 && nb_pending_writes_note_stored(self->writes, found->pdata[0])) {
        g_ptr_array_add(games, g_ptr_array_steal_index(found, 0));
    }
}

GPtrArray *nb_store_recall(NbStore *self, const char *mode)
{
    GPtrArray *games = g_ptr_array_new_with_free_func((GDestroyNotify)nb_game_state_free);
    NbQuery remembered = {.kind = NB_QUERY_REMEMBERED, .mode = mode};

    if (!self->keeps_career) {
        remembered.from = oldest_remembered_time(self);
    }
    collect(self, remembered, games);
    for (guint i = 0; i < games->len; i++) {
        nb_pending_writes_note_stored(self->writes, g_ptr_array_index(games, i));
    }
    recall_unfinished(self, mode, games);
    return games;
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
    nb_pending_writes_note_change(self->writes, game, self->keeps_career, remember);
    write_pending(self);
}

NbProgress *nb_store_get_progress(NbStore *self)
{
    return self->progress;
}

NbLoss nb_store_flush(NbStore *self)
{
    write_pending(self);
    return nb_pending_writes_count_loss(self->writes);
}

void nb_store_close(NbStore *self)
{
    notice_replacement(self);
    if (self->connection != NULL && nb_pending_writes_get_pending(self->writes)->len > 0) {
        nb_connection_be_patient(self->connection);
        write_pending(self);
    }
    g_clear_pointer(&self->connection, nb_connection_free);
}

void nb_store_set_keeps_career(NbStore *self, gboolean keeps)
{
    self->keeps_career = keeps;
    if (keeps) {
        keep_remembered(self);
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

/* What waits is written first, or it would turn up in the career afterwards. */
static gboolean try_erasing(NbStore *self, GError **error)
{
    sqlite3 *db = nb_connection_for_writing(self->connection, error);

    if (db == NULL || !try_writing(self, error)) {
        return FALSE;
    }
    nb_pending_writes_mark_written(self->writes);
    return nb_writer_erase(db, start_of_today(self), error);
}

gboolean nb_store_erase(NbStore *self, NbErasure what, GError **error)
{
    g_autoptr(GError) failure = NULL;

    if (self->connection == NULL) {
        return nb_store_fail(error, NB_STORE_ERROR_DETACHED);
    }
    write_pending(self);
    if (try_erasing(self, &failure)) {
        nb_pending_writes_forget_results(self->writes);
        clear_trouble(self);
    } else {
        handle_failure(self, failure);
        g_propagate_error(error, g_error_copy(failure));
    }
    if (failure == NULL && what == NB_ERASE_GAMES_AND_PROGRESS) {
        nb_progress_clear(self->progress, "");
    }
    g_signal_emit(self, signals[CAREER_CHANGED], 0);
    return failure == NULL;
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
