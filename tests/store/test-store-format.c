/* The fixture of each format, and the way from the first to the second. */
#include "store/nb-career-reader.h"
#include "store/nb-format.h"
#include "store/store-fixture.h"

#include <sys/wait.h>
#include <unistd.h>

enum { FINISHED_SHAPES = 6 };

static void assert_holds(NbStore *store, const char *path, const GPtrArray *games)
{
    g_autoptr(GPtrArray) career = read_career(path);

    g_assert_true(nb_store_verify(store, NULL));
    g_assert_cmpuint(career->len, ==, FINISHED_SHAPES);
    for (guint i = 0; i < career->len; i++) {
        assert_same_game(nb_record_get_game(career->pdata[i]), games->pdata[i]);
    }
    for (guint i = career->len; i < games->len; i++) {
        const NbGameState *game = games->pdata[i];

        assert_resumes(store, game->mode, game);
    }
}

static void use_fixture(StoreFixture *fixture, const char *path)
{
    g_autoptr(GBytes) contents = read_file(path);

    store_fixture_replace_file(fixture, contents);
    store_fixture_relaunch(fixture);
}

static gboolean has_checksums(const char *path)
{
    g_autoptr(sqlite3) db = nb_sql_open(path, SQLITE_OPEN_READWRITE, NULL);

    return nb_format_has_checksums(db);
}

static void test_every_shape(StoreFixture *fixture)
{
    g_autoptr(GPtrArray) games = sample_second_format();

    nb_store_set_keeps_career(fixture->store, TRUE);
    for (guint i = 0; i < games->len; i++) {
        nb_store_save(fixture->store, games->pdata[i], FALSE);
    }
    store_fixture_relaunch(fixture);
    assert_holds(fixture->store, fixture->path, games);
}

static void write_to_fixture(StoreFixture *fixture, const char *path, const GPtrArray *games)
{
    g_autoptr(GPtrArray) remembered = NULL;

    use_fixture(fixture, path);
    assert_holds(fixture->store, fixture->path, games);
    nb_game_state_free(store_fixture_play(fixture, "other", "713", "123"));
    store_fixture_relaunch(fixture);
    g_assert_true(has_checksums(fixture->path));
    assert_holds(fixture->store, fixture->path, games);
    remembered = nb_store_recall(fixture->store, "remembering");
    g_assert_cmpuint(remembered->len, ==, 1);
    g_assert_null(nb_store_get_set_aside_path(fixture->store));
}

static void test_first_fixture(StoreFixture *fixture)
{
    g_autoptr(GPtrArray) games = sample_every_shape();

    write_to_fixture(fixture, FORMAT_1_FIXTURE, games);
}

static void test_second_fixture(StoreFixture *fixture)
{
    g_autoptr(GPtrArray) games = sample_second_format();

    write_to_fixture(fixture, FORMAT_2_FIXTURE, games);
}

static void test_reading_upgrades_nothing(StoreFixture *fixture)
{
    g_autoptr(GPtrArray) games = sample_every_shape();
    g_autoptr(GBytes) first = read_file(FORMAT_1_FIXTURE);
    g_autoptr(NbStore) reader = nb_store_new_reader(fixture->path);

    use_fixture(fixture, FORMAT_1_FIXTURE);
    assert_holds(reader, fixture->path, games);
    assert_holds(fixture->store, fixture->path, games);
    store_fixture_quit(fixture);
    assert_file_is(fixture->path, first);
}

static void test_upgrade_keeps_a_broken_game(StoreFixture *fixture)
{
    use_fixture(fixture, FORMAT_1_FIXTURE);
    run_bare_sql(fixture->path, "UPDATE games SET sides = 'no game' WHERE serial = 1");
    store_fixture_win(fixture, 1);
    g_assert_true(nb_store_verify(fixture->store, NULL));
    store_fixture_quit(fixture);
    g_assert_cmpuint(count_career(fixture->path), ==, FINISHED_SHAPES);
    g_assert_true(folder_holds(fixture->folder, "no game"));
}

static guint writes_left;

/* Half of the last write gets through. */
static ssize_t write_until_killed(int file, const void *bytes, size_t size, off_t offset)
{
    if (writes_left-- == 0) {
        g_assert_no_errno((int)pwrite(file, bytes, size / 2, offset));
        raise(SIGKILL);
    }
    return pwrite(file, bytes, size, offset);
}

static void upgrade_and_die(StoreFixture *fixture, gboolean has_log)
{
    sqlite3_vfs *system = sqlite3_vfs_find(NULL);

    system->xSetSystemCall(system, "pwrite", (sqlite3_syscall_ptr)write_until_killed);
    system->xSetSystemCall(system, "pwrite64", (sqlite3_syscall_ptr)write_until_killed);
    if (!has_log) {
        allow_shared_memory(FALSE);
    }
    nb_game_state_free(store_fixture_play(fixture, "other", "713", "123"));
    store_fixture_quit(fixture);
    raise(SIGUSR1);
}

/* Whether the kill came before the work was done. */
static gboolean kill_at(guint write, gboolean has_log, const GPtrArray *games)
{
    StoreFixture fixture;
    int status = 0;

    store_fixture_set_up(&fixture);
    use_fixture(&fixture, FORMAT_1_FIXTURE);
    writes_left = write;
    if (fork() == 0) {
        upgrade_and_die(&fixture, has_log);
    }
    g_assert_no_errno(wait(&status));
    g_assert_cmpuint(count_career(fixture.path), ==, FINISHED_SHAPES);
    assert_holds(fixture.store, fixture.path, games);
    nb_game_state_free(store_fixture_play(&fixture, "other", "713", "456"));
    assert_holds(fixture.store, fixture.path, games);
    g_assert_cmpuint(fixture.troubles_told, ==, 0);
    store_fixture_tear_down(&fixture);
    g_assert_true(WTERMSIG(status) == SIGKILL || WTERMSIG(status) == SIGUSR1);
    return WTERMSIG(status) == SIGKILL;
}

static void test_killed_at_every_write(gconstpointer has_log)
{
    g_autoptr(GPtrArray) games = sample_every_shape();
    guint write = 0;

    while (kill_at(write, *(const gboolean *)has_log, games)) {
        write++;
    }
    g_test_message("killed at each of %u writes", write);
    g_assert_cmpuint(write, >, 20);
}

int main(int argc, char **argv)
{
    static const gboolean has_log[] = {TRUE, FALSE};

    g_test_init(&argc, &argv, NULL);
    store_fixture_add_test("/format/every-shape", test_every_shape);
    store_fixture_add_test("/format/fixture-1", test_first_fixture);
    store_fixture_add_test("/format/fixture-2", test_second_fixture);
    store_fixture_add_test("/format/reading-upgrades-nothing", test_reading_upgrades_nothing);
    store_fixture_add_test("/format/upgrade/broken-game", test_upgrade_keeps_a_broken_game);
    g_test_add_data_func("/format/upgrade/killed", &has_log[0], test_killed_at_every_write);
    g_test_add_data_func("/format/upgrade/killed-without-log", &has_log[1],
                         test_killed_at_every_write);
    return g_test_run();
}
