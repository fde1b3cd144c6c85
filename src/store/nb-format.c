#include "store/nb-format.h"

#include "store/nb-checksums.h"

#define FORMAT_VERSION 3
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
#define PROGRESS_TABLE "CREATE TABLE progress (serial INTEGER PRIMARY KEY, key, value, checksum)"

/* Every version must differ in its schema from all before it: that tells a newer file from one of
 * ours whose version is damaged. */
static const struct {
    const char *sql;
    gint64 first_version;
    gint64 last_version;
} schema[] = {
    {(GAMES_TABLE_BEGUN ")"), 1, 1},
    {(GAMES_TABLE_BEGUN ", " CHECKSUM_COLUMN ")"), 2, FORMAT_VERSION},
    {"CREATE INDEX unfinished_games ON games (mode) WHERE outcome = 'unfinished'", 1,
     FORMAT_VERSION},
    {"CREATE INDEX kept_games ON games (mode) WHERE kept", 1, FORMAT_VERSION},
    {"CREATE INDEX remembered_games ON games (kept, date) WHERE remembered", 1, FORMAT_VERSION},
    {(TALLIES_TABLE), 2, FORMAT_VERSION},
    {PROGRESS_TABLE, 3, FORMAT_VERSION},
};

/* A schema is a set of bits: one for each of those statements, and this for any other. */
#define FOREIGN_STATEMENT (1U << G_N_ELEMENTS(schema))

/* From each version to the next. */
static const char *const upgrades[FORMAT_VERSION] = {
    [1] = ("ALTER TABLE games ADD COLUMN " CHECKSUM_COLUMN ";"
           "UPDATE games SET checksum = " NB_CHECKSUM ";" TALLIES_TABLE ";"
           "INSERT INTO tallies " NB_TALLY_GAMES),
    [2] = (PROGRESS_TABLE ";" NB_TALLY_PROGRESS),
};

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
    for (guint i = 0; i < G_N_ELEMENTS(schema); i++) {
        if (schema[i].first_version == 1) {
            nb_sql_run(db, schema[i].sql, NULL);
        }
    }
    return db;
}

gint64 nb_format_read_version(sqlite3 *db)
{
    gint64 version = FORMAT_VERSION;

    nb_sql_read_number(db, "PRAGMA user_version", &version, NULL);
    return version;
}

gboolean nb_format_upgrade(sqlite3 *db, GError **error)
{
    const gint64 version = nb_format_read_version(db);
    g_autoptr(GString) script = g_string_new("BEGIN IMMEDIATE;");

    for (gint64 from = MAX(version, 1); from < FORMAT_VERSION; from++) {
        g_string_append_printf(script, "%s;", upgrades[from]);
    }
    g_string_append(script, "PRAGMA user_version = " G_STRINGIFY(FORMAT_VERSION) "; COMMIT");
    return version >= FORMAT_VERSION || nb_sql_run(db, script->str, error);
}

static guint schema_of(gint64 version)
{
    guint bits = 0;

    for (guint i = 0; i < G_N_ELEMENTS(schema); i++) {
        if (schema[i].first_version <= version && version <= schema[i].last_version) {
            bits |= 1U << i;
        }
    }
    return bits;
}

static guint find_statement(const char *sql)
{
    for (guint i = 0; i < G_N_ELEMENTS(schema); i++) {
        if (g_str_equal(schema[i].sql, sql)) {
            return 1U << i;
        }
    }
    return FOREIGN_STATEMENT;
}

static gboolean read_schema(sqlite3 *db, guint *bits, GError **error)
{
    g_autoptr(sqlite3_stmt) rows =
        nb_sql_prepare(db, "SELECT sql FROM sqlite_master WHERE name NOT GLOB 'sqlite_*'", error);

    while (rows != NULL && nb_sql_step(rows, error)) {
        if (sqlite3_data_count(rows) == 0) {
            return TRUE;
        }
        *bits |= find_statement(nb_sql_get_text(rows, 0));
    }
    return FALSE;
}

/* As an immutable file, which SQLite neither recovers nor gives a log: it may be a newer one. */
static gboolean has_a_schema_of_ours(const char *path)
{
    g_autofree char *escaped = g_uri_escape_string(path, NULL, FALSE);
    g_autofree char *uri = g_strconcat("file:", escaped, "?immutable=1", NULL);
    g_autoptr(sqlite3) db = nb_sql_open(uri, SQLITE_OPEN_READONLY | SQLITE_OPEN_URI, NULL);
    gint64 version = FORMAT_VERSION;
    guint bits = 0;

    if (db == NULL || !read_schema(db, &bits, NULL)) {
        return FALSE;
    }
    while (version > 0 && schema_of(version) != bits) {
        version--;
    }
    return version > 0;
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

static gboolean is_damaged(sqlite3 *db, const Header *header, gint64 size)
{
    if (GUINT32_FROM_BE(header->application_id) != APPLICATION_ID) {
        return TRUE;
    }
    if (GUINT32_FROM_BE(header->user_version) > FORMAT_VERSION) {
        return has_a_schema_of_ours(sqlite3_db_filename(db, "main"));
    }
    return has_odd_versions(header) || is_cut_short(db, header, size);
}

static gboolean check_header(sqlite3 *db, GError **error)
{
    sqlite3_int64 size = 0;
    Header header = {0};

    return read_header(db, &header, &size, error) &&
           (!is_damaged(db, &header, size) || nb_store_fail(error, NB_STORE_ERROR_DAMAGED)) &&
           check_version(GUINT32_FROM_BE(header.user_version), error);
}

/* The version is asked again because the log may hold a later one than the header. */
static gboolean check_schema(sqlite3 *db, GError **error)
{
    gint64 version = 0;
    guint bits = 0;

    return nb_sql_read_number(db, "PRAGMA user_version", &version, error) &&
           check_version(version, error) && read_schema(db, &bits, error) &&
           ((bits & ~FOREIGN_STATEMENT) == schema_of(version) ||
            nb_store_fail(error, NB_STORE_ERROR_DAMAGED));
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
    const gint64 version = nb_format_read_version(db);

    return nb_sql_expect_row(
               db, "SELECT 1 FROM pragma_integrity_check WHERE integrity_check = 'ok'", error) &&
           (version < NB_FORMAT_WITH_CHECKSUMS || nb_checksums_verify_games(db, error)) &&
           (version < NB_FORMAT_WITH_PROGRESS || nb_checksums_verify_progress(db, error));
}

gboolean nb_format_denies_log(sqlite3 *db)
{
    sqlite3_int64 size = 0;
    Header header = {0};

    return read_header(db, &header, &size, NULL) && header.write_version == WITHOUT_LOG &&
           header.read_version == WITHOUT_LOG;
}
