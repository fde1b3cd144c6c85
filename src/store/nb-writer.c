#include "store/nb-writer.h"

#include "store/nb-game-row.h"

#define INTO_GAMES                                                                                 \
    " INTO games (" NB_GAME_COLUMNS ", kept, remembered) VALUES (?,?,?,?,?,?,?,?,?,?,?,?)"

static const char save_game[] =
    "INSERT" INTO_GAMES " ON CONFLICT (id) DO UPDATE SET mode_text = excluded.mode_text, "
    "elapsed = excluded.elapsed, sides = excluded.sides WHERE outcome = 'unfinished'";

/* The row gets a new serial, so the career is in the order of endings, whatever the clock says. */
static const char finish_game[] = "REPLACE" INTO_GAMES;

static const char remove_game[] = "DELETE FROM games WHERE id = ? AND NOT kept";
static const char forget_games[] = "DELETE FROM games WHERE remembered AND kept = 0 AND date < ?";
static const char erase_games[] =
    "DELETE FROM games WHERE outcome <> 'unfinished' AND NOT (remembered AND date >= ?)";

static const char leave_career[] = "UPDATE games SET kept = 0, remembered = " G_STRINGIFY(
    NB_REMEMBERED_ERASED) " WHERE remembered";

static const char *choose_statement(const NbEntry *entry)
{
    if (entry->kept || entry->remembered) {
        return finish_game;
    }
    if (entry->dropped || entry->game->outcome != NB_OUTCOME_UNFINISHED) {
        return remove_game;
    }
    return save_game;
}

static gboolean write_entry(sqlite3 *db, const NbEntry *entry, GError **error)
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
    return nb_sql_step(statement, error);
}

static gboolean write_entries(sqlite3 *db, const GPtrArray *entries, GError **error)
{
    for (guint i = 0; i < entries->len; i++) {
        if (!write_entry(db, g_ptr_array_index(entries, i), error)) {
            return FALSE;
        }
    }
    return TRUE;
}

gboolean nb_writer_write(sqlite3 *db, const GPtrArray *entries, gint64 forget_before,
                         GError **error)
{
    return nb_sql_run(db, "BEGIN IMMEDIATE", error) && write_entries(db, entries, error) &&
           nb_sql_run_with(db, forget_games, forget_before, error) &&
           nb_sql_run(db, "COMMIT", error);
}

/* Old copies of rows stay in the log, and in the slack of pages, until both are made anew. */
static gboolean remove_traces(sqlite3 *db, GError **error)
{
    return nb_sql_run(db, "VACUUM", error) &&
           nb_sql_check(db,
                        sqlite3_wal_checkpoint_v2(db, NULL, SQLITE_CHECKPOINT_TRUNCATE, NULL, NULL),
                        error);
}

gboolean nb_writer_erase(sqlite3 *db, gint64 forget_before, GError **error)
{
    return nb_sql_run(db, "BEGIN IMMEDIATE", error) &&
           nb_sql_run_with(db, erase_games, forget_before, error) &&
           nb_sql_run(db, leave_career, error) && nb_sql_run(db, "COMMIT", error) &&
           remove_traces(db, error);
}
