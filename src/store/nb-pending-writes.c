#include "store/nb-pending-writes.h"

#include "store/nb-cursor.h"
#include "store/nb-game-row.h"
#include "store/nb-sides-text.h"

/* A game that is resumed reports itself, its clock a hair further on. That needs no writing. */
#define CLOCK_TOLERANCE (100 * G_TIME_SPAN_MILLISECOND)

#define INTO_GAMES                                                                                 \
    " INTO games (" NB_GAME_COLUMNS ", kept, remembered) VALUES (?,?,?,?,?,?,?,?,?,?,?,?)"

static const char save_game[] =
    "INSERT" INTO_GAMES " ON CONFLICT (id) DO UPDATE SET mode_text = excluded.mode_text, "
    "elapsed = excluded.elapsed, sides = excluded.sides WHERE outcome = 'unfinished'";

/* The row gets a new serial, so the career is in the order of endings, whatever the clock says. */
static const char finish_game[] = "REPLACE" INTO_GAMES;
static const char remove_game[] = "DELETE FROM games WHERE id = ? AND NOT kept";
static const char forget_games[] = "DELETE FROM games WHERE remembered AND kept = 0 AND date < ?";

/* How one game should stand in the file. A finished one that is neither kept nor remembered is
 * removed from it, as is a dropped one. */
typedef struct {
    NbGameState *game;
    gboolean kept;       /* in the career */
    gboolean remembered; /* for its mode to recall */
    gboolean dropped;
} Entry;

/* Entries are counted references, shared between these. */
struct NbPendingWrites {
    GHashTable *unfinished; /* by mode */
    GPtrArray *remembered;
    GPtrArray *results; /* of this run */
    GPtrArray *pending; /* in the order in which to write them */
    GHashTable *ended_ids;
    GHashTable *saved_modes;
};

static Entry *new_entry(const NbGameState *game)
{
    Entry *entry = g_rc_box_new0(Entry);

    entry->game = nb_game_state_copy(game);
    return entry;
}

static void clear_entry(Entry *entry)
{
    nb_game_state_free(entry->game);
}

static void release_entry(Entry *entry)
{
    g_rc_box_release_full(entry, (GDestroyNotify)clear_entry);
}

NbPendingWrites *nb_pending_writes_new(void)
{
    const GDestroyNotify release = (GDestroyNotify)release_entry;
    NbPendingWrites *self = g_new(NbPendingWrites, 1);

    self->unfinished = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, release);
    self->remembered = g_ptr_array_new_with_free_func(release);
    self->results = g_ptr_array_new_with_free_func(release);
    self->pending = g_ptr_array_new_with_free_func(release);
    self->ended_ids = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    self->saved_modes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    return self;
}

void nb_pending_writes_free(NbPendingWrites *self)
{
    g_hash_table_unref(self->unfinished);
    g_ptr_array_unref(self->remembered);
    g_ptr_array_unref(self->results);
    g_ptr_array_unref(self->pending);
    g_hash_table_unref(self->ended_ids);
    g_hash_table_unref(self->saved_modes);
    g_free(self);
}

static gboolean is_same_game(const Entry *entry, const NbGameState *game)
{
    return g_str_equal(entry->game->id, game->id);
}

static void unqueue(NbPendingWrites *self, const NbGameState *game)
{
    guint index = 0;

    if (g_ptr_array_find_with_equal_func(self->pending, game, (GEqualFunc)is_same_game, &index)) {
        g_ptr_array_remove_index(self->pending, index);
    }
}

static void queue(NbPendingWrites *self, Entry *entry)
{
    g_rc_box_acquire(entry);
    unqueue(self, entry->game);
    g_ptr_array_add(self->pending, entry);
}

static Entry *hold_unfinished(NbPendingWrites *self, const char *slot, const NbGameState *game)
{
    Entry *entry = new_entry(game);

    g_free(entry->game->mode);
    entry->game->mode = g_strdup(slot);
    g_hash_table_replace(self->unfinished, entry->game->mode, entry);
    return entry;
}

static void drop_unfinished(NbPendingWrites *self, const char *mode)
{
    Entry *entry = g_hash_table_lookup(self->unfinished, mode);

    if (entry != NULL) {
        entry->dropped = TRUE;
        queue(self, entry);
        g_hash_table_remove(self->unfinished, mode);
    }
}

static void note_ended(NbPendingWrites *self, Entry *entry)
{
    g_hash_table_add(self->ended_ids, g_strdup(entry->game->id));
    if (entry->remembered) {
        g_ptr_array_add(self->remembered, g_rc_box_acquire(entry));
    }
}

/* A file of release 1.0.0 can hold several unfinished games of a mode: the newest stays. */
static void note_stored(Entry *entry, NbPendingWrites *self)
{
    const NbGameState *game = entry->game;

    if (entry->remembered && !g_hash_table_contains(self->ended_ids, game->id)) {
        note_ended(self, entry);
    } else if (!entry->remembered && !g_hash_table_contains(self->saved_modes, game->mode)) {
        drop_unfinished(self, game->mode);
        hold_unfinished(self, game->mode, game);
        unqueue(self, game);
    }
}

static gboolean collect(sqlite3 *db, NbQuery query, GPtrArray *entries, GError **error)
{
    NbCursor *cursor = nb_cursor_new(db, query, NULL);

    while (nb_cursor_next(cursor)) {
        Entry entry = {nb_cursor_dup_game(cursor), .kept = nb_cursor_is_kept(cursor),
                       .remembered = query.kind == NB_QUERY_REMEMBERED};

        g_ptr_array_add(entries, g_rc_box_dup(sizeof entry, &entry));
    }
    return nb_cursor_finish(cursor, error);
}

gboolean nb_pending_writes_read(NbPendingWrites *self, sqlite3 *db, gint64 since, GError **error)
{
    g_autoptr(GPtrArray) entries = g_ptr_array_new_with_free_func((GDestroyNotify)release_entry);

    if (!collect(db, (NbQuery){.kind = NB_QUERY_REMEMBERED, .from = since}, entries, error) ||
        !collect(db, (NbQuery){.kind = NB_QUERY_UNFINISHED}, entries, error)) {
        return FALSE;
    }
    g_ptr_array_foreach(entries, (GFunc)note_stored, self);
    return TRUE;
}

GPtrArray *nb_pending_writes_recall(const NbPendingWrites *self, const char *mode)
{
    GPtrArray *games = g_ptr_array_new_with_free_func((GDestroyNotify)nb_game_state_free);
    const Entry *unfinished = g_hash_table_lookup(self->unfinished, mode);

    for (guint i = 0; i < self->remembered->len; i++) {
        const Entry *entry = g_ptr_array_index(self->remembered, i);

        if (g_str_equal(entry->game->mode, mode)) {
            g_ptr_array_add(games, nb_game_state_copy(entry->game));
        }
    }
    if (unfinished != NULL) {
        g_ptr_array_add(games, nb_game_state_copy(unfinished->game));
    }
    return games;
}

static gboolean is_unchanged(const NbGameState *held, const NbGameState *game)
{
    g_autofree char *held_sides = nb_sides_text_write(held);
    g_autofree char *sides = nb_sides_text_write(game);

    return g_str_equal(held->id, game->id) && held->outcome == game->outcome &&
           held->is_practice == game->is_practice && held->is_untimed == game->is_untimed &&
           g_str_equal(held->mode_text, game->mode_text) && g_str_equal(held_sides, sides) &&
           ABS(game->elapsed - held->elapsed) < CLOCK_TOLERANCE;
}

static Entry *add_result(NbPendingWrites *self, const NbGameState *game, gboolean kept,
                         gboolean remembered)
{
    Entry *entry = new_entry(game);

    entry->kept = kept;
    entry->remembered = remembered;
    note_ended(self, entry);
    g_ptr_array_add(self->results, entry);
    queue(self, entry);
    return entry;
}

void nb_pending_writes_note_change(NbPendingWrites *self, const char *slot, const NbGameState *game,
                                   gboolean kept, gboolean remembered)
{
    const Entry *held = g_hash_table_lookup(self->unfinished, slot);

    g_hash_table_add(self->saved_modes, g_strdup(slot));
    if (held != NULL && is_unchanged(held->game, game)) {
        return;
    }
    drop_unfinished(self, slot);
    if (nb_game_state_is_blank(game) || g_hash_table_contains(self->ended_ids, game->id)) {
        return;
    }
    if (game->outcome == NB_OUTCOME_UNFINISHED) {
        queue(self, hold_unfinished(self, slot, game));
    } else {
        add_result(self, game, kept, remembered);
    }
}

static void keep(Entry *entry, NbPendingWrites *self)
{
    if (!entry->kept && !entry->game->is_erased) {
        entry->kept = TRUE;
        queue(self, entry);
    }
}

/* Those of earlier runs come first. */
void nb_pending_writes_keep_results(NbPendingWrites *self)
{
    for (guint i = 0; i < self->remembered->len; i++) {
        if (!g_ptr_array_find(self->results, self->remembered->pdata[i], NULL)) {
            keep(self->remembered->pdata[i], self);
        }
    }
    g_ptr_array_foreach(self->results, (GFunc)keep, self);
}

void nb_pending_writes_forget_results(NbPendingWrites *self)
{
    g_ptr_array_set_size(self->results, 0);
}

static const char *choose_statement(const Entry *entry)
{
    if (entry->kept || entry->remembered) {
        return finish_game;
    }
    if (entry->dropped || entry->game->outcome != NB_OUTCOME_UNFINISHED) {
        return remove_game;
    }
    return save_game;
}

static gboolean write_entry(sqlite3 *db, const Entry *entry, GError **error)
{
    const char *sql = choose_statement(entry);
    g_autoptr(sqlite3_stmt) statement = nb_sql_prepare(db, sql, error);

    if (statement == NULL) {
        return FALSE;
    }
    if (sql == remove_game) {
        sqlite3_bind_text(statement, 1, entry->game->id, -1, SQLITE_STATIC);
    } else {
        nb_game_row_bind(statement, entry->game);
        sqlite3_bind_int(statement, NB_GAME_COLUMN_COUNT + 1, entry->kept != FALSE);
        sqlite3_bind_int(statement, NB_GAME_COLUMN_COUNT + 2, entry->remembered != FALSE);
    }
    if (entry->game->is_erased) {
        sqlite3_bind_int(statement, NB_GAME_COLUMN_COUNT + 2, NB_REMEMBERED_ERASED);
    }
    return nb_sql_step(statement, error);
}

gboolean nb_pending_writes_write(const NbPendingWrites *self, sqlite3 *db, gint64 since,
                                 GError **error)
{
    for (guint i = 0; i < self->pending->len; i++) {
        if (!write_entry(db, g_ptr_array_index(self->pending, i), error)) {
            return FALSE;
        }
    }
    return nb_sql_run_with(db, forget_games, since, error);
}

gboolean nb_pending_writes_is_written(const NbPendingWrites *self)
{
    return self->pending->len == 0;
}

static guint count_kept(const GPtrArray *entries)
{
    guint count = 0;

    for (guint i = 0; i < entries->len; i++) {
        count += ((const Entry *)g_ptr_array_index(entries, i))->kept != FALSE;
    }
    return count;
}

gboolean nb_pending_writes_add_to_career(const NbPendingWrites *self)
{
    return count_kept(self->pending) > 0;
}

void nb_pending_writes_mark_written(NbPendingWrites *self)
{
    g_ptr_array_set_size(self->pending, 0);
}

void nb_pending_writes_mark_unwritten(NbPendingWrites *self)
{
    g_autoptr(GList) unfinished = g_hash_table_get_values(self->unfinished);

    for (guint i = 0; i < self->results->len; i++) {
        queue(self, g_ptr_array_index(self->results, i));
    }
    for (const GList *link = unfinished; link != NULL; link = link->next) {
        queue(self, link->data);
    }
}

NbPendingWrites *nb_pending_writes_new_erased(const NbPendingWrites *self, gint64 since)
{
    g_autoptr(GList) unfinished = g_hash_table_get_values(self->unfinished);
    NbPendingWrites *left = nb_pending_writes_new();

    for (guint i = 0; i < self->remembered->len; i++) {
        const Entry *entry = g_ptr_array_index(self->remembered, i);

        if (g_date_time_to_unix(entry->game->date) >= since) {
            add_result(left, entry->game, FALSE, TRUE)->game->is_erased = TRUE;
        }
    }
    for (const GList *link = unfinished; link != NULL; link = link->next) {
        const NbGameState *game = ((const Entry *)link->data)->game;

        queue(left, hold_unfinished(left, game->mode, game));
    }
    nb_pending_writes_forget_results(left);
    g_hash_table_unref(left->ended_ids);
    left->ended_ids = g_hash_table_ref(self->ended_ids);
    g_hash_table_unref(left->saved_modes);
    left->saved_modes = g_hash_table_ref(self->saved_modes);
    return left;
}

NbLoss nb_pending_writes_count_loss(const NbPendingWrites *self)
{
    NbLoss loss = {self->results->len - count_kept(self->results) + count_kept(self->pending), 0,
                   FALSE};

    for (guint i = 0; i < self->pending->len; i++) {
        const Entry *entry = g_ptr_array_index(self->pending, i);

        loss.unfinished_games += !entry->dropped && nb_game_state_has_progress(entry->game);
    }
    return loss;
}
