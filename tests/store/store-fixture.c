#include "store/store-fixture.h"

#include "store/nb-career-reader.h"
#include "store/nb-checksums.h"
#include "store/nb-store-files.h"
#include "support/scratch.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

enum { FIRST_DAY = 1798156800, FILL_BATCH = 1000 };

static void trouble_changed_cb(NbStore *store, StoreFixture *fixture)
{
    fixture->troubles_told += nb_store_get_trouble(store) != NULL;
}

void store_fixture_quit(StoreFixture *fixture)
{
    if (fixture->store != NULL) {
        g_assert_finalize_object(g_steal_pointer(&fixture->store));
    }
}

void store_fixture_relaunch(StoreFixture *fixture)
{
    store_fixture_quit(fixture);
    fixture->store = nb_store_new(fixture->path, &fake_time);
    g_signal_connect(fixture->store, "trouble-changed", G_CALLBACK(trouble_changed_cb), fixture);
}

void store_fixture_set_up(StoreFixture *fixture)
{
    *fixture = (StoreFixture){.root = g_dir_make_tmp("number-baseball-XXXXXX", NULL)};
    fixture->folder = g_build_filename(fixture->root, "숫자 야구 100% " QUESTION_MARK "#'", NULL);
    fixture->path = g_build_filename(fixture->folder, "games.sqlite", NULL);
    fake_time_set_real(FIRST_DAY);
    store_fixture_relaunch(fixture);
}

void store_fixture_tear_down(StoreFixture *fixture)
{
    store_fixture_quit(fixture);
    remove_tree(fixture->root);
    g_free(fixture->root);
    g_free(fixture->folder);
    g_free(fixture->path);
}

static void run_at_desk(gconstpointer test)
{
    StoreFixture fixture;

    store_fixture_set_up(&fixture);
    ((StoreFixtureFunc)test)(&fixture);
    store_fixture_tear_down(&fixture);
}

void store_fixture_add_test(const char *name, StoreFixtureFunc test)
{
    g_test_add_data_func(name, (gconstpointer)test, run_at_desk);
}

NbGameState *store_fixture_play(StoreFixture *fixture, const char *mode, const char *secret,
                                const char *guesses)
{
    NbGameState *game = sample_game(mode, secret, guesses);

    nb_store_save(fixture->store, game, FALSE);
    return game;
}

void store_fixture_win(StoreFixture *fixture, guint count)
{
    nb_store_set_keeps_career(fixture->store, TRUE);
    for (guint i = 0; i < count; i++) {
        nb_game_state_free(store_fixture_play(fixture, "solo", "713", "123 713"));
    }
}

void store_fixture_replace_file(StoreFixture *fixture, GBytes *contents)
{
    store_fixture_quit(fixture);
    g_assert_no_errno(g_mkdir_with_parents(fixture->folder, 0700));
    g_unlink(fixture->path);
    write_file(fixture->path, contents);
}

GPtrArray *read_career(const char *path)
{
    g_autoptr(NbStore) store = nb_store_new_reader(path);
    g_autoptr(NbCareerReader) reader = nb_career_reader_new(store);
    GPtrArray *records = g_ptr_array_new_with_free_func(g_object_unref);

    while (!nb_career_reader_is_at_end(reader)) {
        g_autoptr(GError) error = NULL;
        GPtrArray *batch = nb_career_reader_read(reader, &error);

        g_assert_no_error(error);
        g_ptr_array_extend_and_steal(records, batch);
    }
    return records;
}

guint count_career(const char *path)
{
    g_autoptr(GPtrArray) records = read_career(path);

    return records->len;
}

static char *describe_progress(const NbProgress *progress)
{
    g_auto(GStrv) keys = nb_progress_list(progress, "");
    GString *text = g_string_new(NULL);

    for (char **key = keys; *key != NULL; key++) {
        g_string_append_printf(text, "%s=%s;", *key, nb_progress_get(progress, "", *key));
    }
    return g_string_free(text, FALSE);
}

void assert_progress(NbStore *store, const char *expected)
{
    g_autofree char *actual = describe_progress(nb_store_get_progress(store));

    g_assert_cmpstr(actual, ==, expected);
}

void assert_same_progress(NbStore *store, const NbProgress *expected)
{
    g_autofree char *text = describe_progress(expected);

    assert_progress(store, text);
}

NbStore *load_file(const char *path)
{
    NbStore *reader = nb_store_new_reader(path);

    g_assert_true(nb_store_load(reader, NULL));
    return reader;
}

void store_fixture_note(StoreFixture *fixture, const char *key, const char *value)
{
    nb_progress_set(nb_store_get_progress(fixture->store), "", key, value);
}

void store_fixture_churn(StoreFixture *fixture, GRand *rand, NbProgress *expected)
{
    for (guint i = 0; i < 100; i++) {
        g_autofree char *key = g_strdup_printf("key/%d", g_rand_int_range(rand, 0, 60));
        g_autofree char *value = NULL;

        if (g_rand_int_range(rand, 0, 3) > 0) {
            value = g_strdup_printf("%*u", g_rand_int_range(rand, 0, 400), g_rand_int(rand));
        }
        store_fixture_note(fixture, key, value);
        nb_progress_set(expected, "", key, value);
        if (i % 10 == 9) {
            nb_store_flush(fixture->store);
        }
    }
}

void assert_resumes(NbStore *store, const char *mode, const NbGameState *expected)
{
    g_autoptr(GPtrArray) games = nb_store_recall(store, mode);

    g_assert_cmpuint(games->len, ==, expected != NULL);
    if (expected != NULL) {
        assert_same_game(g_ptr_array_index(games, 0), expected);
    }
}

static void write_and_free(const char *path, NbPendingWrites *writes)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autoptr(sqlite3) db = NULL;

    g_assert_no_errno(g_mkdir_with_parents(folder, 0700));
    g_assert_true(nb_store_files_provide_file(path, NULL));
    db = nb_sql_open(path, SQLITE_OPEN_READWRITE, NULL);
    g_assert_true(nb_checksums_maintain(db, NULL));
    g_assert_true(
        nb_sql_run(db, "PRAGMA synchronous = OFF; PRAGMA secure_delete = ON; BEGIN", NULL));
    g_assert_true(nb_pending_writes_write(writes, db, 0, NULL));
    g_assert_true(nb_sql_run(db, "COMMIT", NULL));
    nb_pending_writes_free(writes);
}

void plant_game(const char *path, const NbGameState *game)
{
    NbPendingWrites *writes = nb_pending_writes_new();

    nb_pending_writes_note_change(writes, game->mode, game, TRUE, FALSE);
    write_and_free(path, writes);
}

static void fill_batch(const char *path, GRand *rand, guint count)
{
    NbPendingWrites *writes = nb_pending_writes_new();

    for (guint i = 0; i < count; i++) {
        const NbRules rules = all_rule_sets[g_rand_int_range(rand, 0, RULE_SET_COUNT)];
        g_autoptr(NbGameState) game = sample_random_game("solo", rules, rand);

        nb_pending_writes_note_change(writes, game->mode, game, TRUE, FALSE);
        fake_time_advance(G_TIME_SPAN_HOUR);
    }
    write_and_free(path, writes);
}

void fill_career(const char *path, guint count)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(count);

    for (guint done = 0; done < count; done += FILL_BATCH) {
        fill_batch(path, rand, MIN(FILL_BATCH, count - done));
    }
}

void run_sql(const char *path, const char *script)
{
    g_autoptr(sqlite3) db = nb_sql_open(path, SQLITE_OPEN_READWRITE, NULL);

    g_assert_true(nb_checksums_maintain(db, NULL));
    g_assert_true(nb_sql_run(db, script, NULL));
    sqlite3_db_config(db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, FALSE, NULL);
}

void run_bare_sql(const char *path, const char *script)
{
    g_autoptr(sqlite3) db = NULL;

    g_assert_cmpint(sqlite3_open(path, &db), ==, SQLITE_OK);
    /* Or a deleted row could still be found, where SQLite was built without this default. */
    sqlite3_exec(db, "PRAGMA secure_delete = ON", NULL, NULL, NULL);
    g_assert_cmpint(sqlite3_exec(db, script, NULL, NULL, NULL), ==, SQLITE_OK);
}

GBytes *read_file(const char *path)
{
    char *contents = NULL;
    gsize size = 0;

    g_assert_true(g_file_get_contents(path, &contents, &size, NULL));
    return g_bytes_new_take(contents, size);
}

void write_file(const char *path, GBytes *contents)
{
    g_assert_true(g_file_set_contents_full(path, g_bytes_get_data(contents, NULL),
                                           (gssize)g_bytes_get_size(contents),
                                           G_FILE_SET_CONTENTS_NONE, 0600, NULL));
}

void assert_file_is(const char *path, GBytes *expected)
{
    g_autoptr(GBytes) actual = read_file(path);

    g_assert_true(g_bytes_equal(actual, expected));
}

static gboolean file_holds(const char *path, const char *text)
{
    g_autoptr(GBytes) bytes = read_file(path);
    const char *data = g_bytes_get_data(bytes, NULL);
    const gsize size = strlen(text);

    for (gsize at = 0; at + size <= g_bytes_get_size(bytes); at++) {
        if (memcmp(data + at, text, size) == 0) {
            return TRUE;
        }
    }
    return FALSE;
}

gboolean folder_holds(const char *folder, const char *text)
{
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);

    for (const char *name = g_dir_read_name(dir); name != NULL; name = g_dir_read_name(dir)) {
        g_autofree char *path = g_build_filename(folder, name, NULL);

        if (file_holds(path, text)) {
            return TRUE;
        }
    }
    return FALSE;
}

static void *refuse_to_map(void)
{
    errno = ENODEV;
    return MAP_FAILED;
}

void allow_shared_memory(gboolean allowed)
{
    sqlite3_vfs *system = sqlite3_vfs_find(NULL);

    system->xSetSystemCall(system, "mmap", (sqlite3_syscall_ptr)refuse_to_map);
    if (allowed) {
        system->xSetSystemCall(system, "mmap", NULL);
    }
}

GBytes *flip_bits(GBytes *sound, gsize at, guint8 bits)
{
    guint8 *data = g_memdup2(g_bytes_get_data(sound, NULL), g_bytes_get_size(sound));

    data[at] ^= bits;
    return g_bytes_new_take(data, g_bytes_get_size(sound));
}

static guint writes_left;

static ssize_t write_until_killed(int file, const void *bytes, size_t size, off_t offset)
{
    if (writes_left-- == 0) {
        g_assert_no_errno((int)pwrite(file, bytes, size / 2, offset));
        raise(SIGKILL);
    }
    return pwrite(file, bytes, size, offset);
}

/* Removing a journal is the write that commits. */
static int unlink_until_killed(const char *path)
{
    if (writes_left-- == 0) {
        raise(SIGKILL);
    }
    return g_unlink(path);
}

static void work_and_die(StoreFixture *fixture, StoreFixtureFunc work, gboolean has_log)
{
    sqlite3_vfs *system = sqlite3_vfs_find(NULL);

    system->xSetSystemCall(system, "pwrite", (sqlite3_syscall_ptr)write_until_killed);
    system->xSetSystemCall(system, "pwrite64", (sqlite3_syscall_ptr)write_until_killed);
    system->xSetSystemCall(system, "unlink", (sqlite3_syscall_ptr)unlink_until_killed);
    allow_shared_memory(has_log);
    store_fixture_relaunch(fixture);
    work(fixture);
    store_fixture_quit(fixture);
    raise(SIGUSR1);
}

gboolean kill_at_write(StoreFixture *fixture, StoreFixtureFunc work, guint write, gboolean has_log)
{
    int status = 0;

    store_fixture_quit(fixture);
    writes_left = write;
    if (fork() == 0) {
        work_and_die(fixture, work, has_log);
    }
    g_assert_no_errno(wait(&status));
    g_assert_true(WTERMSIG(status) == SIGKILL || WTERMSIG(status) == SIGUSR1);
    return WTERMSIG(status) == SIGKILL;
}
