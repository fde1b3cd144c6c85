#include "store/nb-cursor.h"

#include "store/nb-checksums.h"
#include "store/nb-format.h"

#define FINISHED " AND outcome <> 'unfinished'"

enum {
    COLUMN_SERIAL = NB_GAME_COLUMN_COUNT,
    COLUMN_KEPT,
    COLUMN_REMEMBERED,
    COLUMN_CHECKSUM,
    COLUMN_EXPECTED,
};

static const struct {
    const char *condition; /* holds for the tallies too */
    const char *rest;
} queries[] = {
    /* The plus keeps SQLite from walking the whole career to save a sort. */
    [NB_QUERY_UNFINISHED] = {"outcome = 'unfinished'", "ORDER BY +serial"},
    [NB_QUERY_REMEMBERED] = {"remembered AND kept IN (0, 1)" FINISHED,
                             "AND date >= ?2 ORDER BY +serial"},
    [NB_QUERY_KEPT] = {"kept AND mode = ?1" FINISHED, "AND serial > ?2 ORDER BY serial"},
    [NB_QUERY_ALL_KEPT] = {"kept" FINISHED, "AND serial > ?2 ORDER BY serial"},
};

struct NbCursor {
    sqlite3_stmt *rows;  /* NULL at the end */
    sqlite3_stmt *tally; /* of a walk from the start; left open, so both see the same file */
    guint32 checksums;
    NbGameState *play;
    gint64 serial;
    guint skipped;
    GError *error;
};

static sqlite3_stmt *prepare(NbCursor *self, sqlite3 *db, const char *sql, NbQuery query)
{
    sqlite3_stmt *statement = nb_sql_prepare(db, sql, &self->error);

    if (statement != NULL) {
        sqlite3_bind_text(statement, 1, g_strdup(query.mode), -1, g_free);
        sqlite3_bind_int64(statement, 2, query.from);
    }
    return statement;
}

static gboolean open_tally(NbCursor *self, sqlite3 *db, NbQuery query)
{
    g_autofree char *sql = g_strconcat("SELECT sum(checksums & 0xffffffff) FROM tallies WHERE ",
                                       queries[query.kind].condition, NULL);

    self->tally = prepare(self, db, sql, query);
    return self->tally != NULL && nb_sql_step(self->tally, &self->error);
}

static void open_rows(NbCursor *self, sqlite3 *db, NbQuery query, const char *checksums)
{
    g_autofree char *sql = g_strdup_printf(
        "SELECT " NB_GAME_COLUMNS ", serial, kept, remembered, %s FROM games WHERE %s %s",
        checksums, queries[query.kind].condition, queries[query.kind].rest);

    self->rows = prepare(self, db, sql, query);
}

static void start(NbCursor *self, sqlite3 *db, NbQuery query)
{
    if (nb_format_read_version(db) < NB_FORMAT_WITH_CHECKSUMS) {
        open_rows(self, db, query, "0, 0");
    } else if (query.from != 0 || open_tally(self, db, query)) {
        open_rows(self, db, query, "checksum, " NB_CHECKSUM);
    }
}

NbCursor *nb_cursor_new(sqlite3 *db, NbQuery query, GError *failure)
{
    g_autoptr(GDateTime) no_date = g_date_time_new_from_unix_utc(0);
    NbCursor *self = g_new0(NbCursor, 1);

    self->play = nb_game_state_new(NULL, NULL, (NbRules){0}, no_date);
    self->error = failure;
    if (db != NULL) {
        start(self, db, query);
    }
    return self;
}

gboolean nb_cursor_finish(NbCursor *self, GError **error)
{
    const gboolean whole = self->error == NULL;

    if (!whole) {
        g_propagate_error(error, self->error);
    }
    sqlite3_finalize(self->rows);
    sqlite3_finalize(self->tally);
    nb_game_state_free(self->play);
    g_free(self);
    return whole;
}

static gboolean check_row(NbCursor *self)
{
    const gint64 checksum = sqlite3_column_int64(self->rows, COLUMN_CHECKSUM);

    self->checksums += (guint32)checksum;
    return checksum == sqlite3_column_int64(self->rows, COLUMN_EXPECTED) ||
           nb_store_fail(&self->error, NB_STORE_ERROR_DAMAGED);
}

static void check_none_is_lost(NbCursor *self)
{
    if (self->error == NULL && self->tally != NULL &&
        self->checksums != (guint32)sqlite3_column_int64(self->tally, 0)) {
        nb_store_fail(&self->error, NB_STORE_ERROR_DAMAGED);
    }
}

static gboolean step(NbCursor *self)
{
    if (self->rows == NULL) {
        return FALSE;
    }
    if (!nb_sql_step(self->rows, &self->error) || sqlite3_data_count(self->rows) == 0 ||
        !check_row(self)) {
        g_clear_pointer(&self->rows, sqlite3_finalize);
        check_none_is_lost(self);
    }
    return self->rows != NULL;
}

gboolean nb_cursor_next(NbCursor *self)
{
    while (step(self)) {
        self->serial = sqlite3_column_int64(self->rows, COLUMN_SERIAL);
        if (nb_game_row_read_play(self->rows, self->play)) {
            return TRUE;
        }
        self->skipped++;
    }
    return FALSE;
}

void nb_cursor_collect(NbCursor *self, guint count, GPtrArray *games)
{
    for (guint i = 0; i < count && nb_cursor_next(self); i++) {
        g_ptr_array_add(games, nb_cursor_dup_game(self));
    }
}

gint64 nb_cursor_get_serial(const NbCursor *self)
{
    return self->serial;
}

gboolean nb_cursor_is_kept(const NbCursor *self)
{
    return sqlite3_column_int(self->rows, COLUMN_KEPT) != 0;
}

NbCode nb_cursor_get_secret(const NbCursor *self)
{
    return nb_game_state_get_side(self->play, 0)->secret;
}

NbScore nb_cursor_get_score(const NbCursor *self)
{
    NbScore score = nb_score_of(self->play);

    score.date = sqlite3_column_int64(self->rows, NB_COLUMN_DATE);
    return score;
}

NbGameState *nb_cursor_dup_game(const NbCursor *self)
{
    NbGameState *game = nb_game_row_dup_game(self->rows, self->play);

    game->is_erased = sqlite3_column_int(self->rows, COLUMN_REMEMBERED) == NB_REMEMBERED_ERASED;
    return game;
}

guint nb_cursor_count_skipped(const NbCursor *self)
{
    return self->skipped;
}
