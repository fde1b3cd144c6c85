/* Rows are searched for in the bytes, trusting none of the file's structure: SQLite gives up on all
 * that lies behind one bad page header. The layout of pages, cells, records and the log is that of
 * SQLite's file format. */
#include "store/nb-salvage.h"

#include "store/nb-checksums.h"
#include "store/nb-format.h"
#include "store/nb-store-files.h"

/* What is found, which may itself be damaged: a row's columns, NULL past its last, and how many of
 * its page's two signs say that it is in use, rather than a copy that may be old. */
enum { COLUMN_COUNT = 14, COLUMN_SIGNS };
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

enum {
    PAGE_BYTES = NB_FORMAT_PAGE_SIZE,
    CELL_COUNT_AT = 3,
    CONTENT_START_AT = 5,
    CELL_POINTERS_AT = 8,
    MAX_LOCAL_SIZE = PAGE_BYTES - 35,
    MIN_LOCAL_SIZE = (PAGE_BYTES - 12) * 32 / 255 - 23,
    LINK_SIZE = 4,
};

enum {
    LOG_HEADER_SIZE = 32,
    LOG_SALT_AT = 16,
    FRAME_HEADER_SIZE = 24,
    FRAME_SALT_AT = 8,
    SALT_SIZE = 8
};

/* A record's types. Those from 1 to 6 are integers. */
enum { TYPE_NULL, TYPE_ZERO = 8, TYPE_ONE, TYPE_TEXT = 13 };

/* Of a row of progress: a byte for this size, and a type for each of four columns. */
enum { LEAST_TYPES_SIZE = 5 };

enum { VARINT_BITS = 7, VARINT_MORE = 0x80 };

typedef struct {
    const guint8 *at;
    gsize size;
} Span;

typedef struct {
    GArray *pages; /* Span: as the log has left them */
    GArray *old_pages;
    gsize most_pages;
    sqlite3_stmt *insert;
} Scan;

static Span span_of(GBytes *bytes)
{
    return (Span){g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes)};
}

/* The first @size bytes, or as many as there are. */
static Span take(Span *span, guint64 size)
{
    const Span taken = {span->at, MIN(size, span->size)};

    if (taken.size > 0) {
        *span = (Span){span->at + taken.size, span->size - taken.size};
    }
    return taken;
}

static guint64 take_number(Span *span, gsize size)
{
    const Span bytes = take(span, size);
    guint64 number = 0;

    for (gsize i = 0; i < bytes.size; i++) {
        number = number << CHAR_BIT | bytes.at[i];
    }
    return number;
}

static guint64 number_at(Span span, gsize offset, gsize size)
{
    take(&span, offset);
    return take_number(&span, size);
}

/* Ours never need the ninth byte. */
static guint64 take_varint(Span *span)
{
    guint64 number = 0;
    guint64 byte = VARINT_MORE;

    for (gsize i = 0; i < sizeof number && byte >= VARINT_MORE; i++) {
        byte = take_number(span, 1);
        number = number << VARINT_BITS | byte % VARINT_MORE;
    }
    return number;
}

static gint64 take_integer(Span *span, gsize size)
{
    const guint64 sign = G_GUINT64_CONSTANT(1) << (size * CHAR_BIT - 1);

    return (gint64)((take_number(span, size) ^ sign) - sign);
}

static gboolean bind_value(sqlite3_stmt *insert, int column, guint64 type, Span *values)
{
    static const gsize integer_sizes[] = {0, 1, 2, 3, 4, 6, 8};
    const gsize left = values->size;

    if (type == TYPE_ZERO || type == TYPE_ONE) {
        return sqlite3_bind_int(insert, column, type == TYPE_ONE) == SQLITE_OK;
    }
    if (type != TYPE_NULL && type < G_N_ELEMENTS(integer_sizes)) {
        return integer_sizes[type] <= left &&
               sqlite3_bind_int64(insert, column, take_integer(values, integer_sizes[type])) ==
                   SQLITE_OK;
    }
    if (type >= TYPE_TEXT && type % 2 == 1 && (type - TYPE_TEXT) / 2 <= left) {
        const Span text = take(values, (type - TYPE_TEXT) / 2);

        return sqlite3_bind_text64(insert, column, (const char *)text.at, text.size, SQLITE_STATIC,
                                   SQLITE_UTF8) == SQLITE_OK;
    }
    return FALSE;
}

/* All but the serial, which is not in the record. */
static gboolean bind_record(sqlite3_stmt *insert, Span record)
{
    Span types = take(&record, number_at(record, 0, 1));
    int column = 1;

    take(&types, 2);
    sqlite3_clear_bindings(insert);
    while (types.size > 0 && column < COLUMN_COUNT) {
        column++;
        if (!bind_value(insert, column, take_varint(&types), &record)) {
            return FALSE;
        }
    }
    return types.size == 0 && record.size == 0;
}

static guint64 find_local_size(guint64 size)
{
    const guint64 filling = MIN_LOCAL_SIZE + (size - MIN_LOCAL_SIZE) % (PAGE_BYTES - LINK_SIZE);

    if (size <= MAX_LOCAL_SIZE) {
        return size;
    }
    if (filling <= MAX_LOCAL_SIZE) {
        return filling;
    }
    return MIN_LOCAL_SIZE;
}

/* A long game goes on in a chain of pages. */
static GByteArray *gather_record(const Scan *scan, Span rest, guint64 size)
{
    Span part = take(&rest, find_local_size(size));
    guint64 next = take_number(&rest, LINK_SIZE);
    GByteArray *record = g_byte_array_append(g_byte_array_new(), part.at, (guint)part.size);

    while (record->len < size && part.size > 0 && next > 0 && next <= scan->pages->len) {
        rest = g_array_index(scan->pages, Span, next - 1);
        next = take_number(&rest, LINK_SIZE);
        part = take(&rest, size - record->len);
        g_byte_array_append(record, part.at, (guint)part.size);
    }
    return record;
}

/* A page tells twice where its rows are: by the start of its content, and by a pointer to each. */
static int count_signs(Span page, gsize offset, gboolean is_current)
{
    gboolean is_pointed_at = FALSE;

    if (!is_current) {
        return 0;
    }
    for (gsize i = 0; !is_pointed_at && i < number_at(page, CELL_COUNT_AT, 2); i++) {
        is_pointed_at = number_at(page, CELL_POINTERS_AT + 2 * i, 2) == offset;
    }
    return is_pointed_at + (offset >= number_at(page, CONTENT_START_AT, 2));
}

/* A cell is a size, a serial and a record, whose types begin with a null in the serial's place. */
static void try_cell(const Scan *scan, Span page, gsize offset, gboolean is_current)
{
    Span rest = {page.at + offset, page.size - offset};
    const guint64 size = take_varint(&rest);
    const guint64 serial = take_varint(&rest);
    g_autoptr(GByteArray) record = NULL;

    if (number_at(rest, 1, 1) != TYPE_NULL || number_at(rest, 0, 1) < LEAST_TYPES_SIZE ||
        size < number_at(rest, 0, 1) || size > scan->most_pages * PAGE_BYTES) {
        return;
    }
    record = gather_record(scan, rest, size);
    if (record->len == size && bind_record(scan->insert, (Span){record->data, record->len})) {
        sqlite3_bind_int64(scan->insert, 1, (gint64)serial);
        sqlite3_bind_int(scan->insert, COLUMN_SIGNS, count_signs(page, offset, is_current));
        sqlite3_step(scan->insert);
        sqlite3_reset(scan->insert);
    }
}

static void scan_pages(const Scan *scan, const GArray *pages)
{
    for (guint i = 0; i < pages->len; i++) {
        const Span page = g_array_index(pages, Span, i);

        for (gsize offset = 0; offset < page.size; offset++) {
            try_cell(scan, page, offset, pages == scan->pages);
        }
    }
}

static void put_page(Scan *scan, guint64 number, Span page)
{
    if (number > 0 && number <= scan->most_pages) {
        g_array_set_size(scan->pages, MAX(scan->pages->len, (guint)number));
        g_array_append_val(scan->old_pages, g_array_index(scan->pages, Span, number - 1));
        g_array_index(scan->pages, Span, number - 1) = page;
    }
}

/* Frames with another salt are left from an earlier round of the log. */
static void apply_log(Scan *scan, Span log)
{
    const guint64 salt = number_at(take(&log, LOG_HEADER_SIZE), LOG_SALT_AT, SALT_SIZE);

    while (log.size >= FRAME_HEADER_SIZE + PAGE_BYTES) {
        const Span header = take(&log, FRAME_HEADER_SIZE);
        const Span page = take(&log, PAGE_BYTES);

        if (number_at(header, FRAME_SALT_AT, SALT_SIZE) == salt) {
            put_page(scan, number_at(header, 0, LINK_SIZE), page);
        }
    }
}

static void scan_bytes(GBytes *file, GBytes *log, sqlite3_stmt *insert)
{
    g_autoptr(GArray) pages = g_array_new(FALSE, TRUE, sizeof(Span));
    g_autoptr(GArray) old_pages = g_array_new(FALSE, TRUE, sizeof(Span));
    Span rest = span_of(file);
    Scan scan = {pages, old_pages, (rest.size + g_bytes_get_size(log)) / PAGE_BYTES + 1, insert};

    while (rest.size > 0) {
        const Span page = take(&rest, PAGE_BYTES);

        g_array_append_val(pages, page);
    }
    apply_log(&scan, span_of(log));
    scan_pages(&scan, pages);
    scan_pages(&scan, old_pages);
}

static gboolean find_rows(sqlite3 *db, const char *path, GError **error)
{
    g_autoptr(sqlite3_stmt) insert = nb_sql_prepare(db, insert_found, error);
    g_autoptr(GBytes) file = NULL;
    g_autoptr(GBytes) log = NULL;

    if (insert == NULL || !nb_store_files_read(path, "", &file, error) ||
        !nb_store_files_read(path, "-wal", &log, error)) {
        return FALSE;
    }
    scan_bytes(file, log, insert);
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
