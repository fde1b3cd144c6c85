#include "store/nb-store-files.h"

#include "store/nb-format.h"

#include <errno.h>
#include <glib/gstdio.h>

enum { PRIVATE_FILE = 0600, PRIVATE_FOLDER = 0700, ACCESS_OF_OTHERS = 0077 };

/* Of two programs that start together, each can stand in the other's way for a moment. */
enum { CLAIM_WAIT_MS = 100 };

#define DAMAGED_SUFFIX ".damaged-"
#define SUCCESSOR_SUFFIX "-new"
#define LOCK_SUFFIX "-lock"

/* What SQLite keeps beside a database, under its name and one of these. */
static const char *const companions[] = {"-wal", "-shm", "-journal"};

static gboolean exists(const char *path)
{
    return g_file_test(path, G_FILE_TEST_EXISTS);
}

static void make_private(const char *path)
{
    GStatBuf status;

    if (g_stat(path, &status) == 0 && (status.st_mode & ACCESS_OF_OTHERS) != 0) {
        g_chmod(path, (int)status.st_mode & PRIVATE_FILE);
    }
}

/* As SQLite does, which names the logs after the result. */
static char *follow_links(const char *path)
{
    sqlite3_vfs *system = sqlite3_vfs_find(NULL);
    g_autofree char *place = g_malloc0((gsize)system->mxPathname + 1);
    const int status = system->xFullPathname(system, path, system->mxPathname + 1, place);

    if (status != SQLITE_OK && status != SQLITE_OK_SYMLINK) {
        return g_strdup(path);
    }
    return g_steal_pointer(&place);
}

static char *dup_name(const char *path, const char *suffix)
{
    g_autofree char *place = follow_links(path);

    return g_strconcat(place, suffix, NULL);
}

gboolean nb_store_files_check_links(const char *path, GError **error)
{
    g_autofree char *place = g_canonicalize_filename(path, NULL);

    while (!exists(place) && g_path_skip_root(place)[0] != '\0') {
        g_autofree char *missing = place;

        place = g_path_get_dirname(missing);
        if (g_file_test(missing, G_FILE_TEST_IS_SYMLINK)) {
            return nb_store_fail(error, NB_STORE_ERROR_BROKEN_LINK);
        }
    }
    return TRUE;
}

gboolean nb_store_files_is_missing(const char *path)
{
    GStatBuf status;

    return g_stat(path, &status) != 0 && (errno == ENOENT || errno == ENOTDIR) &&
           nb_store_files_check_links(path, NULL);
}

void nb_store_files_remove_logs(const char *path)
{
    for (gsize i = 0; i < G_N_ELEMENTS(companions); i++) {
        g_autofree char *companion = dup_name(path, companions[i]);

        g_unlink(companion);
    }
}

gboolean nb_store_files_read(const char *path, const char *suffix, GBytes **bytes, GError **error)
{
    g_autofree char *name = dup_name(path, suffix);
    g_autoptr(GError) cause = NULL;
    char *contents = NULL;
    gsize size = 0;

    if (!g_file_get_contents(name, &contents, &size, &cause) && cause->code != G_FILE_ERROR_NOENT) {
        return nb_store_fail_with_file_error(error, cause);
    }
    *bytes = g_bytes_new_take(contents, size);
    return TRUE;
}

static gboolean write_private(const char *path, GBytes *bytes, GFileSetContentsFlags flags,
                              GError **error)
{
    g_autoptr(GError) cause = NULL;

    return g_file_set_contents_full(path, g_bytes_get_data(bytes, NULL),
                                    (gssize)g_bytes_get_size(bytes), flags, PRIVATE_FILE, &cause) ||
           nb_store_fail_with_file_error(error, cause);
}

/* The bytes are on the disk before the name is, so that a power cut leaves no empty file. */
static gboolean write_whole(const char *path, GBytes *bytes, GError **error)
{
    return write_private(path, bytes, G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                         error);
}

static gboolean write_database(const char *path, sqlite3 *db, GError **error)
{
    sqlite3_int64 size = 0;
    guchar *data = sqlite3_serialize(db, "main", &size, 0);
    g_autoptr(GBytes) bytes = g_bytes_new_with_free_func(data, (gsize)size, sqlite3_free, data);

    return write_whole(path, bytes, error);
}

/* Logs that outlived their database would be replayed into the new one. */
static gboolean create_file(const char *path, GError **error)
{
    g_autoptr(sqlite3) db = nb_format_new_first();

    nb_store_files_remove_logs(path);
    return nb_format_upgrade(db, error) && write_database(path, db, error);
}

gboolean nb_store_files_provide_file(const char *path, GError **error)
{
    if (!exists(path)) {
        return nb_store_files_check_links(path, error) && create_file(path, error);
    }
    make_private(path);
    return TRUE;
}

/* An empty one is left alone, since it may be locked. One with anything in it cannot be. */
static gboolean provide_lock_file(const char *path, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autoptr(GBytes) nothing = g_bytes_new_static("", 0);
    GStatBuf status;
    const gboolean is_there = g_stat(path, &status) == 0;

    if (is_there && status.st_size == 0) {
        return TRUE;
    }
    if (is_there) {
        g_unlink(path);
    }
    if (g_mkdir_with_parents(folder, PRIVATE_FOLDER) != 0) {
        return nb_store_fail_with_errno(error, errno);
    }
    return write_private(path, nothing, G_FILE_SET_CONTENTS_NONE, error);
}

static gboolean lock(sqlite3 *db, GError **error)
{
    int status = SQLITE_OK;

    sqlite3_busy_timeout(db, CLAIM_WAIT_MS);
    status = sqlite3_exec(db, "PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE", NULL, NULL, NULL);
    if (status == SQLITE_BUSY) {
        return nb_store_fail(error, NB_STORE_ERROR_IN_USE);
    }
    return nb_sql_check(db, status, error);
}

/* A transaction left open on an empty database: a file lock on every system that SQLite knows. */
sqlite3 *nb_store_files_claim(const char *path, GError **error)
{
    g_autofree char *lock_path = g_strconcat(path, LOCK_SUFFIX, NULL);
    g_autoptr(sqlite3) db = NULL;

    if (nb_store_files_check_links(path, error) && provide_lock_file(lock_path, error)) {
        db = nb_sql_open(lock_path, SQLITE_OPEN_READWRITE, error);
    }
    if (db == NULL || !lock(db, error)) {
        return NULL;
    }
    return g_steal_pointer(&db);
}

static char *find_free_name(const char *path, GDateTime *now)
{
    g_autofree char *day = g_date_time_format(now, "%Y-%m-%d");
    char *name = g_strdup_printf("%s" DAMAGED_SUFFIX "%s", path, day);

    for (guint number = 2; exists(name); number++) {
        g_free(name);
        name = g_strdup_printf("%s" DAMAGED_SUFFIX "%s-%u", path, day, number);
    }
    return name;
}

static gboolean move(const char *from, const char *to, const char *suffix, GError **error)
{
    g_autofree char *source = g_strconcat(from, suffix, NULL);
    g_autofree char *target = g_strconcat(to, suffix, NULL);

    return !exists(source) || g_rename(source, target) == 0 ||
           nb_store_fail_with_errno(error, errno);
}

static gboolean move_logs(const char *from, const char *to, GError **error)
{
    for (gsize i = 0; i < G_N_ELEMENTS(companions); i++) {
        if (!move(from, to, companions[i], error)) {
            return FALSE;
        }
    }
    return TRUE;
}

char *nb_store_files_set_aside(const char *path, sqlite3 *successor, GDateTime *now, GError **error)
{
    g_autofree char *place = follow_links(path);
    g_autofree char *name = find_free_name(place, now);
    g_autofree char *waiting = g_strconcat(place, SUCCESSOR_SUFFIX, NULL);
    g_autoptr(GBytes) damaged = NULL;

    if (nb_store_files_read(place, "", &damaged, error) &&
        write_database(waiting, successor, error) && write_whole(name, damaged, error) &&
        move_logs(place, name, error) && move(waiting, place, "", error)) {
        return g_steal_pointer(&name);
    }
    move_logs(name, place, NULL);
    g_unlink(name);
    g_unlink(waiting);
    return NULL;
}

/* With its log, or as a temporary file, a name goes on. */
static gboolean is_set_aside(const char *name, const char *own_name)
{
    return g_str_has_prefix(name, own_name) &&
           (g_str_has_prefix(name + strlen(own_name), DAMAGED_SUFFIX) ||
            g_regex_match_simple("^" SUCCESSOR_SUFFIX "(\\.\\w{6})?$", name + strlen(own_name), 0,
                                 0));
}

static gboolean remove_set_aside_beside(const char *place, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(place);
    g_autofree char *own_name = g_path_get_basename(place);
    g_autoptr(GError) cause = NULL;
    g_autoptr(GDir) dir = g_dir_open(folder, 0, &cause);

    if (dir == NULL) {
        return nb_store_fail_with_file_error(error, cause);
    }
    for (const char *name = g_dir_read_name(dir); name != NULL; name = g_dir_read_name(dir)) {
        g_autofree char *path = g_build_filename(folder, name, NULL);

        if (is_set_aside(name, own_name) && g_unlink(path) != 0) {
            return nb_store_fail_with_errno(error, errno);
        }
    }
    return TRUE;
}

/* Beside the link too, which may be younger than the damage. */
gboolean nb_store_files_remove_set_aside(const char *path, GError **error)
{
    g_autofree char *place = follow_links(path);

    return remove_set_aside_beside(place, error) && remove_set_aside_beside(path, error);
}

static gboolean remove_file(const char *path, GError **error)
{
    return g_unlink(path) == 0 || errno == ENOENT || nb_store_fail_with_errno(error, errno);
}

gboolean nb_store_files_remove_all(const char *path, GError **error)
{
    g_autofree char *place = follow_links(path);
    g_autofree char *lock_path = g_strconcat(path, LOCK_SUFFIX, NULL);
    g_autoptr(sqlite3) claim = nb_store_files_claim(path, error);

    if (claim == NULL || !nb_store_files_remove_set_aside(path, error)) {
        return FALSE;
    }
    nb_store_files_remove_logs(path);
    if (!remove_file(place, error) || !remove_file(path, error)) {
        return FALSE;
    }
    g_clear_pointer(&claim, sqlite3_close);
    g_unlink(lock_path);
    return TRUE;
}

static gboolean copy_file(const char *from, const char *to, const char *suffix, GError **error)
{
    g_autofree char *target = g_strconcat(to, suffix, NULL);
    g_autoptr(GBytes) bytes = NULL;

    return nb_store_files_read(from, suffix, &bytes, error) &&
           write_private(target, bytes, G_FILE_SET_CONTENTS_NONE, error);
}

char *nb_store_files_copy(const char *path, gboolean with_logs, GError **error)
{
    g_autoptr(GError) cause = NULL;
    g_autofree char *folder = g_dir_make_tmp("number-baseball-XXXXXX", &cause);
    g_autofree char *copy = NULL;

    if (folder == NULL) {
        nb_store_fail_with_detail(error, cause->message);
        return NULL;
    }
    copy = g_build_filename(folder, "games.sqlite", NULL);
    if (copy_file(path, copy, "", error) &&
        (!with_logs ||
         (copy_file(path, copy, "-wal", error) && copy_file(path, copy, "-journal", error)))) {
        return g_steal_pointer(&copy);
    }
    nb_store_files_remove_copy(copy);
    return NULL;
}

void nb_store_files_remove_copy(const char *copy)
{
    g_autofree char *folder = g_path_get_dirname(copy);

    nb_store_files_remove_logs(copy);
    g_unlink(copy);
    g_rmdir(folder);
}
