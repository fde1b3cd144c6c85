#include "store/nb-cursor.h"

#include "store/nb-game-row.h"

#define SELECT_GAMES "SELECT " NB_GAME_COLUMNS ", serial, remembered FROM games WHERE "
#define FINISHED " AND outcome <> 'unfinished' "

static const char *const queries[] = {
    [NB_QUERY_UNFINISHED] =
        SELECT_GAMES "outcome = 'unfinished' AND mode = ?1 ORDER BY serial DESC",
    /* The plus keeps SQLite from walking the whole career to save a sort. */
    [NB_QUERY_REMEMBERED] = SELECT_GAMES
    "remembered AND kept IN (0, 1) AND date >= ?2 AND mode = ?1" FINISHED "ORDER BY +serial",
    [NB_QUERY_UNKEPT] =
        SELECT_GAMES "remembered AND kept = 0 AND remembered = 1" FINISHED "ORDER BY +serial",
    [NB_QUERY_KEPT] = SELECT_GAMES "kept AND mode = ?1 AND serial > ?2" FINISHED "ORDER BY serial",
    [NB_QUERY_ALL_KEPT] = SELECT_GAMES "kept AND serial > ?2" FINISHED "ORDER BY serial",
};

struct NbCursor {
    sqlite3_stmt *rows; /* NULL at the end */
    NbGameState *play;
    gint64 serial;
    guint skipped;
    GError *error;
};

NbCursor *nb_cursor_new(sqlite3 *db, NbQuery query)
{
    g_autoptr(GDateTime) no_date = g_date_time_new_from_unix_utc(0);
    NbCursor *self = g_new0(NbCursor, 1);

    self->play = nb_game_state_new(NULL, NULL, (NbRules){0}, no_date);
    if (db != NULL) {
        self->rows = nb_sql_prepare(db, queries[query.kind], &self->error);
    }
    if (self->rows != NULL) {
        sqlite3_bind_text(self->rows, 1, g_strdup(query.mode), -1, g_free);
        sqlite3_bind_int64(self->rows, 2, query.from);
    }
    return self;
}

NbCursor *nb_cursor_new_failed(GError *error)
{
    NbCursor *self = nb_cursor_new(NULL, (NbQuery){0});

    self->error = error;
    return self;
}

gboolean nb_cursor_finish(NbCursor *self, GError **error)
{
    const gboolean whole = self->error == NULL;

    if (!whole) {
        g_propagate_error(error, self->error);
    }
    sqlite3_finalize(self->rows);
    nb_game_state_free(self->play);
    g_free(self);
    return whole;
}

static gboolean step(NbCursor *self)
{
    if (self->rows == NULL) {
        return FALSE;
    }
    if (!nb_sql_step(self->rows, &self->error) || sqlite3_data_count(self->rows) == 0) {
        g_clear_pointer(&self->rows, sqlite3_finalize);
    }
    return self->rows != NULL;
}

gboolean nb_cursor_next(NbCursor *self)
{
    while (step(self)) {
        self->serial = sqlite3_column_int64(self->rows, NB_GAME_COLUMN_COUNT);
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

    game->is_erased =
        sqlite3_column_int(self->rows, NB_GAME_COLUMN_COUNT + 1) == NB_REMEMBERED_ERASED;
    return game;
}

guint nb_cursor_count_skipped(const NbCursor *self)
{
    return self->skipped;
}
