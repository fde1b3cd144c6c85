#include "store/nb-checksums.h"

#include <zlib.h>

#define ENTER_NEW                                                                                  \
    " ON main.games BEGIN UPDATE games SET checksum = " NB_CHECKSUM " WHERE serial = new.serial;"  \
    "INSERT INTO tallies SELECT mode, outcome, kept, remembered, 1, checksum FROM games "          \
    "WHERE serial = new.serial ON CONFLICT DO UPDATE "                                             \
    "SET games = games + 1, checksums = checksums + excluded.checksums; END;"

#define REMOVE_OLD                                                                                 \
    " ON main.games BEGIN SELECT RAISE(ABORT, 'damaged') FROM games "                              \
    "WHERE serial = old.serial AND checksum IS NOT " NB_CHECKSUM ";"                               \
    "UPDATE tallies SET games = games - 1, checksums = checksums - old.checksum WHERE "            \
    "(mode, outcome, kept, remembered) = (old.mode, old.outcome, old.kept, old.remembered);"       \
    "DELETE FROM tallies WHERE games = 0 AND checksums = 0; END;"

/* Temporary, since no trigger in the file is run. REPLACE fires only recursive ones. */
static const char triggers[] =
    "PRAGMA temp_store = MEMORY; PRAGMA recursive_triggers = ON;"
    "CREATE TEMP TRIGGER inserted AFTER INSERT" ENTER_NEW
    "CREATE TEMP TRIGGER deleting BEFORE DELETE" REMOVE_OLD
    "CREATE TEMP TRIGGER updating BEFORE UPDATE OF " NB_CHECKED_COLUMNS REMOVE_OLD
    "CREATE TEMP TRIGGER updated AFTER UPDATE OF " NB_CHECKED_COLUMNS ENTER_NEW;

static const char games_are_sound[] =
    "WITH counted AS (" NB_TALLY_GAMES ") SELECT 1 "
    "WHERE CASE WHEN EXISTS (SELECT 1 FROM games WHERE checksum IS NOT " NB_CHECKSUM ") THEN 0 "
    "ELSE NOT EXISTS (SELECT * FROM counted EXCEPT SELECT * FROM tallies) "
    "AND NOT EXISTS (SELECT * FROM tallies EXCEPT SELECT * FROM counted) END";

static const char progress_is_sound[] = NB_PROGRESS_IS_WHOLE
    " AND NOT EXISTS (SELECT 1 FROM progress WHERE checksum IS NOT checksum(key, value))";

/* A byte for the type and eight for a number or a length; then the bytes of what is no number. */
static uLong add_value(uLong crc, sqlite3_value *value)
{
    guint8 head[1 + sizeof(gint64)] = {(guint8)sqlite3_value_type(value)};
    const guint8 *bytes = NULL;
    gint64 number = 0;

    if (head[0] == SQLITE_INTEGER) {
        number = sqlite3_value_int64(value);
    } else {
        bytes = sqlite3_value_blob(value);
        number = sqlite3_value_bytes(value);
    }
    memcpy(head + 1, &(gint64){GINT64_TO_LE(number)}, sizeof number);
    crc = crc32(crc, head, sizeof head);
    if (bytes == NULL) {
        return crc;
    }
    return crc32(crc, bytes, (uInt)number);
}

static void checksum_cb(sqlite3_context *context, int count, sqlite3_value **values)
{
    uLong crc = 0;

    for (int i = 0; i < count; i++) {
        crc = add_value(crc, values[i]);
    }
    sqlite3_result_int64(context, (guint32)crc);
}

void nb_checksums_define(sqlite3 *db)
{
    sqlite3_create_function(db, "checksum", -1, SQLITE_UTF8 | SQLITE_DETERMINISTIC, NULL,
                            checksum_cb, NULL, NULL);
}

gboolean nb_checksums_maintain(sqlite3 *db, GError **error)
{
    return nb_sql_run(db, triggers, error);
}

gboolean nb_checksums_verify_games(sqlite3 *db, GError **error)
{
    return nb_sql_expect_row(db, games_are_sound, error);
}

gboolean nb_checksums_verify_progress(sqlite3 *db, GError **error)
{
    return nb_sql_expect_row(db, progress_is_sound, error);
}
