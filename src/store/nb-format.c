#include "store/nb-format.h"

#include "store/nb-checksums.h"

#define FORMAT_VERSION 2
#define APPLICATION_ID 0x4e42424c /* "NBBL" */

/* Part of the format to the letter: a file whose schema reads otherwise counts as damaged. */
#define GAMES_TABLE_BEGUN                                                                          \
    "CREATE TABLE games (serial INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, "                    \
    "mode TEXT NOT NULL, mode_text TEXT NOT NULL, length INTEGER NOT NULL, "                       \
    "allow_zero INTEGER NOT NULL, outcome TEXT NOT NULL, date INTEGER NOT NULL, "                  \
    "utc_offset INTEGER NOT NULL, elapsed INTEGER NOT NULL, sides TEXT NOT NULL, "                 \
    "kept INTEGER NOT NULL, remembered INTEGER NOT NULL"
#define CHECKSUM_COLUMN "checksum INTEGER NOT NULL DEFAULT 0"
#define TALLIES_TABLE                                                                              \
    "CREATE TABLE tallies (mode TEXT, outcome TEXT, kept INTEGER, remembered INTEGER, "            \
    "games INTEGER, checksums INTEGER, PRIMARY KEY (mode, outcome, kept, remembered)) WITHOUT "    \
    "ROWID"
#define UNFINISHED_INDEX                                                                           \
    "CREATE INDEX unfinished_games ON games (mode) WHERE outcome = 'unfinished'"
#define KEPT_INDEX "CREATE INDEX kept_games ON games (mode) WHERE kept"
#define REMEMBERED_INDEX "CREATE INDEX remembered_games ON games (kept, date) WHERE remembered"

static const char *const first_schema[] = {(GAMES_TABLE_BEGUN ")"), UNFINISHED_INDEX, KEPT_INDEX,
                                           REMEMBERED_INDEX, NULL};
static const char *const second_schema[] = {(GAMES_TABLE_BEGUN ", " CHECKSUM_COLUMN ")"),
                                            UNFINISHED_INDEX,
                                            KEPT_INDEX,
                                            REMEMBERED_INDEX,
                                            (TALLIES_TABLE),
                                            NULL};
static const char *const *const schemas[] = {[1] = first_schema, [2] = second_schema};

static const char first_to_second[] =
    "BEGIN IMMEDIATE;"
    "ALTER TABLE games ADD COLUMN " CHECKSUM_COLUMN ";"
    "UPDATE games SET checksum = " NB_CHECKSUM ";" TALLIES_TABLE ";"
    "INSERT INTO tallies " NB_TALLY_GAMES ";"
    "PRAGMA user_version = 2; COMMIT";

/* The start of every SQLite file. Numbers are big-endian. */
typedef struct {
    char magic[16];
    guint16 page_size;
    guint8 write_version;
    guint8 read_version;
    guint8 unread[24];
    guint32 schema_format;
    guint8 also_unread[12];
    guint32 user_version;
    guint32 incremental_vacuum;
    guint32 application_id;
} Header;

enum { MIN_PAGE_SIZE = 512, WITHOUT_LOG = 1, WITH_LOG = 2, MAX_SCHEMA_FORMAT = 4 };

sqlite3 *nb_format_new_first(void)
{
    sqlite3 *db = nb_sql_open_memory();

    nb_sql_run(db, "PRAGMA page_size = " G_STRINGIFY(NB_FORMAT_PAGE_SIZE), NULL);
    nb_sql_run(db, "PRAGMA application_id = " G_STRINGIFY(APPLICATION_ID), NULL);
    nb_sql_run(db, "PRAGMA user_version = 1; PRAGMA temp_store = MEMORY", NULL);
    for (const char *const *sql = first_schema; *sql != NULL; sql++) {
        nb_sql_run(db, *sql, NULL);
    }
    return db;
}

static gboolean read_version(sqlite3 *db, gint64 *version, GError **error)
{
    g_autoptr(sqlite3_stmt) query = nb_sql_prepare(db, "PRAGMA user_version", error);

    if (query == NULL || !nb_sql_step(query, error)) {
        return FALSE;
    }
    *version = sqlite3_column_int64(query, 0);
    return TRUE;
}

gboolean nb_format_has_checksums(sqlite3 *db)
{
    gint64 version = FORMAT_VERSION;

    read_version(db, &version, NULL);
    return version > 1;
}

gboolean nb_format_upgrade(sqlite3 *db, GError **error)
{
    gint64 version = 0;

    return read_version(db, &version, error) &&
           (version != 1 || nb_sql_run(db, first_to_second, error));
}

static gboolean check_version(gint64 version, GError **error)
{
    if (version > FORMAT_VERSION) {
        return nb_store_fail(error, NB_STORE_ERROR_NEWER);
    }
    return version >= 1 || nb_store_fail(error, NB_STORE_ERROR_DAMAGED);
}

/* SQLite reads a page that is cut short as if it ended in zeros. That is only sound while a log or
 * a journal, which a full disk may have kept from being copied back, can still mend the page. */
static gboolean is_cut_short(sqlite3 *db, const Header *header, gint64 size)
{
    const int page_size = MAX(GUINT16_FROM_BE(header->page_size), MIN_PAGE_SIZE);
    const char *name = sqlite3_db_filename(db, "main");

    return size % page_size != 0 && !g_file_test(sqlite3_filename_wal(name), G_FILE_TEST_EXISTS) &&
           !g_file_test(sqlite3_filename_journal(name), G_FILE_TEST_EXISTS);
}

/* Through SQLite's own descriptor, since closing another would release its locks; but past its
 * pager, which would recover or convert a file that has to stay untouched. */
static gboolean read_header(sqlite3 *db, Header *header, sqlite3_int64 *size, GError **error)
{
    sqlite3_file *file = NULL;
    int status = SQLITE_OK;

    sqlite3_file_control(db, "main", SQLITE_FCNTL_FILE_POINTER, &file);
    file->pMethods->xFileSize(file, size);
    status = file->pMethods->xRead(file, header, sizeof *header, 0);
    return status == SQLITE_OK || status == SQLITE_IOERR_SHORT_READ ||
           nb_store_fail_with_detail(error, sqlite3_errstr(status));
}

/* SQLite would call such a file read-only or unsupported, which sends the player the wrong way. */
static gboolean has_odd_versions(const Header *header)
{
    return header->write_version > WITH_LOG ||
           GUINT32_FROM_BE(header->schema_format) > MAX_SCHEMA_FORMAT;
}

static gboolean check_header(sqlite3 *db, GError **error)
{
    sqlite3_int64 size = 0;
    Header header = {0};

    if (!read_header(db, &header, &size, error)) {
        return FALSE;
    }
    if (GUINT32_FROM_BE(header.application_id) != APPLICATION_ID) {
        return nb_store_fail(error, NB_STORE_ERROR_DAMAGED);
    }
    return check_version(GUINT32_FROM_BE(header.user_version), error) &&
           (!(has_odd_versions(&header) || is_cut_short(db, &header, size)) ||
            nb_store_fail(error, NB_STORE_ERROR_DAMAGED));
}

static gboolean check_schema_has(sqlite3 *db, const char *sql, GError **error)
{
    char *query = sqlite3_mprintf("SELECT 1 FROM sqlite_master WHERE sql = %Q", sql);
    const gboolean found = nb_sql_expect_row(db, query, error);

    sqlite3_free(query);
    return found;
}

/* The version is asked again because the log may hold a later one than the header. */
static gboolean check_schema(sqlite3 *db, GError **error)
{
    gint64 version = 0;
    gboolean is_sound = read_version(db, &version, error) && check_version(version, error);

    for (guint i = 0; is_sound && schemas[version][i] != NULL; i++) {
        is_sound = check_schema_has(db, schemas[version][i], error);
    }
    return is_sound;
}

/* In one transaction, since a window may be upgrading the file. */
gboolean nb_format_check(sqlite3 *db, GError **error)
{
    return check_header(db, error) && nb_sql_run(db, "BEGIN", error) && check_schema(db, error) &&
           nb_sql_run(db, "COMMIT", error);
}

/* With no argument: SQLite 3.46 takes a limit there for the name of a table. */
gboolean nb_format_verify(sqlite3 *db, GError **error)
{
    return nb_sql_expect_row(
               db, "SELECT 1 FROM pragma_integrity_check WHERE integrity_check = 'ok'", error) &&
           (!nb_format_has_checksums(db) || nb_checksums_verify(db, error));
}

gboolean nb_format_denies_log(sqlite3 *db)
{
    sqlite3_int64 size = 0;
    Header header = {0};

    return read_header(db, &header, &size, NULL) && header.write_version == WITHOUT_LOG &&
           header.read_version == WITHOUT_LOG;
}
