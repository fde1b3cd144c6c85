#include "store/nb-format.h"

#define FORMAT_VERSION 1
#define APPLICATION_ID 0x4e42424c /* "NBBL" */

/* Part of the format to the letter: a file whose table reads otherwise counts as damaged. */
#define GAMES_TABLE                                                                                \
    "CREATE TABLE games (serial INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, "                    \
    "mode TEXT NOT NULL, mode_text TEXT NOT NULL, length INTEGER NOT NULL, "                       \
    "allow_zero INTEGER NOT NULL, outcome TEXT NOT NULL, date INTEGER NOT NULL, "                  \
    "utc_offset INTEGER NOT NULL, elapsed INTEGER NOT NULL, sides TEXT NOT NULL, "                 \
    "kept INTEGER NOT NULL, remembered INTEGER NOT NULL)"

static const char *const schema[] = {
    "PRAGMA application_id = " G_STRINGIFY(APPLICATION_ID),
    "PRAGMA user_version = " G_STRINGIFY(FORMAT_VERSION),
    (GAMES_TABLE),
    "CREATE INDEX unfinished_games ON games (mode) WHERE outcome = 'unfinished'",
    "CREATE INDEX kept_games ON games (mode) WHERE kept",
    "CREATE INDEX remembered_games ON games (kept, date) WHERE remembered",
};

/* The start of every SQLite file. Numbers are big-endian. */
typedef struct {
    char magic[16];
    guint16 page_size;
    guint8 unread[42];
    guint32 user_version;
    guint32 incremental_vacuum;
    guint32 application_id;
} Header;

enum { MIN_PAGE_SIZE = 512 };

GBytes *nb_format_new_file(void)
{
    g_autoptr(sqlite3) db = nb_sql_open(":memory:", SQLITE_OPEN_READWRITE, NULL);
    sqlite3_int64 size = 0;
    guchar *data = NULL;

    for (gsize i = 0; i < G_N_ELEMENTS(schema); i++) {
        nb_sql_run(db, schema[i], NULL);
    }
    data = sqlite3_serialize(db, "main", &size, 0);
    return g_bytes_new_with_free_func(data, (gsize)size, sqlite3_free, data);
}

static gboolean check_version(gint64 version, GError **error)
{
    if (version > FORMAT_VERSION) {
        return nb_store_fail(error, NB_STORE_ERROR_NEWER);
    }
    return version == FORMAT_VERSION || nb_store_fail(error, NB_STORE_ERROR_DAMAGED);
}

/* SQLite reads a page that is cut short as if it ended in zeros. That is only sound while a
 * write-ahead log, which a full disk may have kept from being copied back, still has the page. */
static gboolean is_cut_short(sqlite3 *db, const Header *header, gint64 size)
{
    const int page_size = MAX(GUINT16_FROM_BE(header->page_size), MIN_PAGE_SIZE);
    const char *log = sqlite3_filename_wal(sqlite3_db_filename(db, "main"));

    return size % page_size != 0 && !g_file_test(log, G_FILE_TEST_EXISTS);
}

/* Through SQLite's own descriptor, since closing another would release its locks; but past its
 * pager, which would recover or convert a file that has to stay untouched. */
static gboolean check_header(sqlite3 *db, GError **error)
{
    sqlite3_file *file = NULL;
    sqlite3_int64 size = 0;
    Header header = {0};
    int status = SQLITE_OK;

    sqlite3_file_control(db, "main", SQLITE_FCNTL_FILE_POINTER, &file);
    file->pMethods->xFileSize(file, &size);
    status = file->pMethods->xRead(file, &header, sizeof header, 0);
    if (status != SQLITE_OK && status != SQLITE_IOERR_SHORT_READ) {
        return nb_store_fail_with_detail(error, sqlite3_errstr(status));
    }
    if (GUINT32_FROM_BE(header.application_id) != APPLICATION_ID) {
        return nb_store_fail(error, NB_STORE_ERROR_DAMAGED);
    }
    return check_version(GUINT32_FROM_BE(header.user_version), error) &&
           (!is_cut_short(db, &header, size) || nb_store_fail(error, NB_STORE_ERROR_DAMAGED));
}

/* The version is asked again because the log may hold a later one than the header. */
static gboolean check_schema(sqlite3 *db, GError **error)
{
    g_autoptr(sqlite3_stmt) query =
        nb_sql_prepare(db,
                       "SELECT user_version, (SELECT sql FROM sqlite_master WHERE name = 'games') "
                       "FROM pragma_user_version",
                       error);

    return query != NULL && nb_sql_step(query, error) &&
           check_version(sqlite3_column_int64(query, 0), error) &&
           (g_str_equal(nb_sql_get_text(query, 1), GAMES_TABLE) ||
            nb_store_fail(error, NB_STORE_ERROR_DAMAGED));
}

gboolean nb_format_check(sqlite3 *db, GError **error)
{
    return check_header(db, error) && check_schema(db, error);
}
