#include "store/store-fixture.h"

#include "store/nb-career-reader.h"
#include "store/nb-checksums.h"
#include "store/nb-connection.h"
#include "store/nb-writer.h"
#include "support/scratch.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <sys/mman.h>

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

void assert_resumes(NbStore *store, const char *mode, const NbGameState *expected)
{
    g_autoptr(GPtrArray) games = nb_store_recall(store, mode);

    g_assert_cmpuint(games->len, ==, expected != NULL);
    if (expected != NULL) {
        assert_same_game(g_ptr_array_index(games, 0), expected);
    }
}

static void fill_batch(NbConnection *connection, GRand *rand, guint count)
{
    NbPendingWrites *writes = nb_pending_writes_new();

    for (guint i = 0; i < count; i++) {
        const NbRules rules = all_rule_sets[g_rand_int_range(rand, 0, RULE_SET_COUNT)];
        g_autoptr(NbGameState) game = sample_random_game("solo", rules, rand);

        nb_pending_writes_note_change(writes, game, TRUE, FALSE);
        fake_time_advance(G_TIME_SPAN_HOUR);
    }
    g_assert_true(nb_writer_write(nb_connection_for_writing(connection, NULL),
                                  nb_pending_writes_get_pending(writes), 0, NULL));
    nb_pending_writes_free(writes);
}

void fill_career(const char *path, guint count)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(count);
    NbConnection *connection = nb_connection_new(path, NB_ACCESS_PLAYER);

    for (guint done = 0; done < count; done += FILL_BATCH) {
        fill_batch(connection, rand, MIN(FILL_BATCH, count - done));
    }
    nb_connection_free(connection);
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
