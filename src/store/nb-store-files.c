#include "store/nb-store-files.h"

#include "store/nb-format.h"

#include <errno.h>
#include <glib/gstdio.h>

enum { PRIVATE_FILE = 0600, PRIVATE_FOLDER = 0700, ACCESS_OF_OTHERS = 0077 };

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

/* Logs that outlived their database would be replayed into the new one. */
static void remove_companions(const char *path)
{
    for (gsize i = 0; i < G_N_ELEMENTS(companions); i++) {
        g_autofree char *companion = g_strconcat(path, companions[i], NULL);

        g_unlink(companion);
    }
}

static gboolean fail_like(const GError *cause, GError **error)
{
    static const int known[] = {ENOSPC, EACCES, EPERM, EROFS};

    for (gsize i = 0; i < G_N_ELEMENTS(known); i++) {
        if (cause->code == (int)g_file_error_from_errno(known[i])) {
            return nb_store_fail_with_errno(error, known[i]);
        }
    }
    return nb_store_fail_with_detail(error, cause->message);
}

static gboolean write_private(const char *path, GBytes *bytes, GFileSetContentsFlags flags,
                              GError **error)
{
    g_autoptr(GError) cause = NULL;

    return g_file_set_contents_full(
               path, g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes),
               flags | G_FILE_SET_CONTENTS_ONLY_EXISTING, PRIVATE_FILE, &cause) ||
           fail_like(cause, error);
}

static gboolean create_file(const char *path, GError **error)
{
    g_autoptr(GBytes) no_games = nb_format_new_file();

    remove_companions(path);
    return write_private(path, no_games, G_FILE_SET_CONTENTS_CONSISTENT, error);
}

gboolean nb_store_files_provide_file(const char *path, GError **error)
{
    if (!exists(path)) {
        return create_file(path, error);
    }
    make_private(path);
    return TRUE;
}

/* An empty one is left alone, since it may be locked. One with anything in it cannot be. */
static gboolean provide_lock_file(const char *path, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autoptr(GBytes) nothing = g_bytes_new_static("", 0);
    GStatBuf status = {0};

    if (g_stat(path, &status) == 0 && status.st_size == 0) {
        return TRUE;
    }
    if (status.st_size > 0) {
        g_unlink(path);
    }
    if (g_mkdir_with_parents(folder, PRIVATE_FOLDER) != 0) {
        return nb_store_fail_with_errno(error, errno);
    }
    return write_private(path, nothing, G_FILE_SET_CONTENTS_NONE, error);
}

static gboolean lock(sqlite3 *db, GError **error)
{
    const int status =
        sqlite3_exec(db, "PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE", NULL, NULL, NULL);

    if (status == SQLITE_BUSY) {
        return nb_store_fail(error, NB_STORE_ERROR_IN_USE);
    }
    return nb_sql_check(db, status, error);
}

/* A transaction left open on an empty database: a file lock on every system that SQLite knows. */
sqlite3 *nb_store_files_claim(const char *path, GError **error)
{
    g_autofree char *lock_path = g_strconcat(path, "-lock", NULL);
    g_autoptr(sqlite3) db = NULL;

    if (provide_lock_file(lock_path, error)) {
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
    char *name = g_strdup_printf("%s.damaged-%s", path, day);

    for (guint number = 2; exists(name); number++) {
        g_free(name);
        name = g_strdup_printf("%s.damaged-%s-%u", path, day, number);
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

char *nb_store_files_set_aside(const char *path, GDateTime *now, GError **error)
{
    g_autofree char *name = find_free_name(path, now);

    for (gsize i = 0; i < G_N_ELEMENTS(companions); i++) {
        if (!move(path, name, companions[i], error)) {
            return NULL;
        }
    }
    if (!move(path, name, "", error)) {
        return NULL;
    }
    return g_steal_pointer(&name);
}
