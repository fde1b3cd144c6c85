#include "store/nb-salvage.h"

#include "store/nb-checksums.h"
#include "store/nb-format.h"
#include "store/nb-page-scan.h"
#include "store/nb-store-files.h"

static const char create_found[] =
    "CREATE TEMP TABLE found (" NB_CHECKED_COLUMNS ", checksum, signs, sound)";
static const char insert_found[] = "INSERT INTO found VALUES (?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,0)";

/* A row of format 1 has only the rules to be judged by. Of the copies that may be old, only those
 * of the career are wanted: any other game may have been dropped since. */
static const char select_intact[] =
    "SELECT " NB_GAME_COLUMNS ", rowid FROM found "
    "WHERE (checksum IS NULL OR checksum = " NB_CHECKSUM ") AND remembered NOT NULL "
    "AND (signs > 0 OR kept)";

/* Games keep their serials, unless a log and a file of different times gave one out twice. */
static const char copy_best[] =
    "CREATE TEMP TABLE best AS SELECT * FROM (SELECT *, row_number() OVER (PARTITION BY id "
    "ORDER BY outcome = 'unfinished', signs DESC, serial DESC) AS rank FROM found WHERE sound) "
    "WHERE rank = 1 ORDER BY serial;"
    "INSERT OR IGNORE INTO games SELECT " NB_CHECKED_COLUMNS " FROM best WHERE serial > 0;"
    "INSERT OR IGNORE INTO games SELECT NULL, " NB_GAME_COLUMNS ", kept, remembered FROM best;"
    "COMMIT";

/* A row of progress fills the first four columns. One with a single sign is either missed by a
 * damaged header or an old copy taken in by it, and the tally tells which. */
static const char copy_progress[] =
    "WITH newest AS (SELECT id AS key, mode AS value, mode_text AS checksum, signs, "
    "max(3 * serial + signs) FROM found WHERE length IS NULL AND signs > 0 "
    "AND mode_text = checksum(id, mode) GROUP BY id) "
    "INSERT INTO progress SELECT NULL, key, value, checksum FROM newest WHERE key IS NOT 0 AND "
    "(signs = 2 OR (SELECT value FROM newest WHERE key IS 0) IS NOT "
    "(SELECT total(checksum) FROM newest WHERE key IS NOT 0 AND signs = 2));" NB_TALLY_PROGRESS
    "DROP TABLE best; DROP TABLE found";

static gboolean find_rows(sqlite3 *db, const char *path, GError **error)
{
    g_autoptr(sqlite3_stmt) insert = nb_sql_prepare(db, insert_found, error);
    g_autoptr(GBytes) file = NULL;
    g_autoptr(GBytes) log = NULL;

    if (insert == NULL || !nb_store_files_read(path, "", &file, error) ||
        !nb_store_files_read(path, "-wal", &log, error)) {
        return FALSE;
    }
    nb_page_scan(file, log, insert);
    return TRUE;
}

static void mark_sound_rows(sqlite3 *db)
{
    g_autoptr(GDateTime) no_date = g_date_time_new_from_unix_utc(0);
    g_autoptr(NbGameState) play = nb_game_state_new(NULL, NULL, (NbRules){0}, no_date);
    g_autoptr(sqlite3_stmt) rows = nb_sql_prepare(db, select_intact, NULL);
    g_autoptr(sqlite3_stmt) mark =
        nb_sql_prepare(db, "UPDATE found SET sound = ? WHERE rowid = ?", NULL);

    while (sqlite3_step(rows) == SQLITE_ROW) {
        sqlite3_bind_int(mark, 1, nb_game_row_read_play(rows, play));
        sqlite3_bind_int64(mark, 2, sqlite3_column_int64(rows, NB_GAME_COLUMN_COUNT));
        sqlite3_step(mark);
        sqlite3_reset(mark);
    }
}

sqlite3 *nb_salvage(const char *path, guint *count, GError **error)
{
    g_autoptr(sqlite3) db = nb_format_new_first();
    gint64 games = 0;

    if (!nb_sql_run(db, "BEGIN", error) || !nb_sql_run(db, create_found, error) ||
        !find_rows(db, path, error)) {
        return NULL;
    }
    mark_sound_rows(db);
    if (!nb_sql_run(db, copy_best, error) || !nb_format_upgrade(db, error) ||
        !nb_sql_run(db, copy_progress, error) ||
        !nb_sql_read_number(db, "SELECT count(*) FROM games", &games, error)) {
        return NULL;
    }
    *count = (guint)games;
    return g_steal_pointer(&db);
}
