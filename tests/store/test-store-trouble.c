/* A file that cannot be written for a while: play goes on, and nothing is lost. */
#include "store/store-fixture.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { NOBODY = 65534 };

typedef struct {
    NbStoreError code;
    void (*impose)(const StoreFixture *fixture);
    void (*lift)(const StoreFixture *fixture);
} Hardship;

static gssize write_to_full_disk(void)
{
    errno = ENOSPC;
    return -1;
}

static void replace_writes(sqlite3_syscall_ptr replacement)
{
    sqlite3_vfs *system = sqlite3_vfs_find(NULL);

    system->xSetSystemCall(system, "write", replacement);
    system->xSetSystemCall(system, "pwrite", replacement);
    system->xSetSystemCall(system, "pwrite64", replacement);
}

static void fill_disk(G_GNUC_UNUSED const StoreFixture *fixture)
{
    replace_writes((sqlite3_syscall_ptr)write_to_full_disk);
}

static void free_disk(G_GNUC_UNUSED const StoreFixture *fixture)
{
    replace_writes(NULL);
}

/* The kernel itself refuses, after a part of the first page. */
static void limit_file_size(G_GNUC_UNUSED const StoreFixture *fixture)
{
    struct rlimit limit;

    signal(SIGXFSZ, SIG_IGN);
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = 1000;
    g_assert_no_errno(setrlimit(RLIMIT_FSIZE, &limit));
}

static void unlimit_file_size(G_GNUC_UNUSED const StoreFixture *fixture)
{
    struct rlimit limit;

    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = limit.rlim_max;
    g_assert_no_errno(setrlimit(RLIMIT_FSIZE, &limit));
}

/* Permissions mean nothing to root. */
static void protect_folder(const StoreFixture *fixture)
{
    g_chmod(fixture->root, 0555);
    g_chmod(fixture->folder, 0555);
    if (getuid() == 0) {
        g_chmod(fixture->path, 0444);
        g_assert_no_errno(seteuid(NOBODY));
    }
}

static void unprotect_folder(const StoreFixture *fixture)
{
    g_assert_no_errno(seteuid(getuid()));
    g_chmod(fixture->root, 0700);
    g_chmod(fixture->folder, 0700);
    g_chmod(fixture->path, 0600);
}

static GPid locker;
static int locker_input;

/* Run as a process of its own: holds the lock until its input ends. */
static int hold_lock(const char *path)
{
    g_autoptr(sqlite3) db = nb_sql_open(path, SQLITE_OPEN_READWRITE, NULL);

    g_assert_true(nb_sql_run(db, "BEGIN EXCLUSIVE", NULL));
    g_print("!");
    return getchar() != EOF;
}

static void lock_file(const StoreFixture *fixture)
{
    const char *argv[] = {"/proc/self/exe", "--hold-lock", fixture->path, NULL};
    int output = -1;
    char ready = '\0';

    g_assert_true(g_spawn_async_with_pipes(NULL, (char **)argv, NULL, G_SPAWN_DO_NOT_REAP_CHILD,
                                           NULL, NULL, &locker, &locker_input, &output, NULL,
                                           NULL));
    g_assert_cmpint(read(output, &ready, 1), ==, 1);
    close(output);
}

static void unlock_file(G_GNUC_UNUSED const StoreFixture *fixture)
{
    close(locker_input);
    g_assert_cmpint(waitpid(locker, NULL, 0), ==, locker);
}

static const Hardship full_disk = {NB_STORE_ERROR_FULL, fill_disk, free_disk};
static const Hardship size_limit = {NB_STORE_ERROR_FULL, limit_file_size, unlimit_file_size};
static const Hardship read_only = {NB_STORE_ERROR_DENIED, protect_folder, unprotect_folder};
static const Hardship locked = {NB_STORE_ERROR_LOCKED, lock_file, unlock_file};

/* Two wins and a game left unfinished, which is returned. */
static NbGameState *play_through(StoreFixture *fixture, const Hardship *hardship)
{
    NbGameState *game = NULL;
    NbLoss loss;

    hardship->impose(fixture);
    assert_resumes(fixture->store, "solo", NULL);
    store_fixture_win(fixture, 2);
    game = store_fixture_play(fixture, "solo", "425", "123 456");
    loss = nb_store_flush(fixture->store);
    hardship->lift(fixture);
    g_assert_error(nb_store_get_trouble(fixture->store), NB_STORE_ERROR, (int)hardship->code);
    g_assert_cmpuint(fixture->troubles_told, ==, 1);
    g_assert_cmpuint(loss.records, ==, 2);
    g_assert_cmpuint(loss.unfinished_games, ==, 1);
    return game;
}

static void endure(StoreFixture *fixture, const Hardship *hardship)
{
    const guint old_games = count_career(fixture->path);
    g_autoptr(NbGameState) game = play_through(fixture, hardship);

    g_assert_cmpuint(count_career(fixture->path), ==, old_games);
    nb_store_save(fixture->store, game, FALSE);
    g_assert_null(nb_store_get_trouble(fixture->store));
    g_assert_null(nb_store_get_set_aside_path(fixture->store));
    store_fixture_relaunch(fixture);
    g_assert_cmpuint(count_career(fixture->path), ==, old_games + 2);
    assert_resumes(fixture->store, "solo", game);
}

static void test_from_launch(gconstpointer hardship)
{
    StoreFixture fixture;

    store_fixture_set_up(&fixture);
    store_fixture_win(&fixture, 3);
    store_fixture_relaunch(&fixture);
    endure(&fixture, hardship);
    store_fixture_tear_down(&fixture);
}

static void test_midway(gconstpointer hardship)
{
    StoreFixture fixture;

    store_fixture_set_up(&fixture);
    store_fixture_win(&fixture, 3);
    endure(&fixture, hardship);
    store_fixture_tear_down(&fixture);
}

static void test_with_no_folder(gconstpointer hardship)
{
    StoreFixture fixture;

    store_fixture_set_up(&fixture);
    endure(&fixture, hardship);
    store_fixture_tear_down(&fixture);
}

static void test_read_only_still_resumes(StoreFixture *fixture)
{
    g_autoptr(NbGameState) game = store_fixture_play(fixture, "solo", "713", "123");

    store_fixture_relaunch(fixture);
    protect_folder(fixture);
    assert_resumes(fixture->store, "solo", game);
    unprotect_folder(fixture);
}

static void test_retries_unasked(StoreFixture *fixture)
{
    store_fixture_win(fixture, 1);
    nb_game_state_free(play_through(fixture, &locked));
    while (nb_store_get_trouble(fixture->store) != NULL) {
        g_main_context_iteration(NULL, TRUE);
    }
    g_assert_cmpuint(count_career(fixture->path), ==, 3);
}

static void test_closing_tries_again(StoreFixture *fixture)
{
    store_fixture_win(fixture, 1);
    nb_game_state_free(play_through(fixture, &full_disk));
    nb_store_close(fixture->store);
    g_assert_cmpuint(count_career(fixture->path), ==, 3);
}

static void test_an_older_game_does_not_come_back(StoreFixture *fixture)
{
    g_autoptr(NbGameState) newer = NULL;

    nb_game_state_free(store_fixture_play(fixture, "solo", "713", "123"));
    store_fixture_relaunch(fixture);
    newer = play_through(fixture, &locked);
    nb_store_flush(fixture->store);
    store_fixture_relaunch(fixture);
    assert_resumes(fixture->store, "solo", newer);
    nb_game_state_free(store_fixture_play(fixture, "solo", "713", ""));
    store_fixture_relaunch(fixture);
    assert_resumes(fixture->store, "solo", NULL);
}

static void test_failed_erase(StoreFixture *fixture)
{
    g_autoptr(GError) error = NULL;

    store_fixture_win(fixture, 3);
    lock_file(fixture);
    g_assert_false(nb_store_erase(fixture->store, NB_ERASE_GAMES, &error));
    unlock_file(fixture);
    g_assert_error(error, NB_STORE_ERROR, NB_STORE_ERROR_LOCKED);
    g_assert_cmpuint(count_career(fixture->path), ==, 3);
}

static void test_second_program(StoreFixture *fixture)
{
    g_autoptr(NbGameState) first = store_fixture_play(fixture, "solo", "713", "123");
    g_autoptr(NbGameState) second = sample_game("solo", "1234", "5678");
    g_autoptr(NbStore) other = nb_store_new(fixture->path, &fake_time);

    assert_resumes(other, "solo", NULL);
    nb_store_save(other, second, FALSE);
    g_assert_error(nb_store_get_trouble(other), NB_STORE_ERROR, NB_STORE_ERROR_IN_USE);
    nb_store_close(other);
    store_fixture_relaunch(fixture);
    assert_resumes(fixture->store, "solo", first);
}

static void test_file_in_place_of_folder(StoreFixture *fixture)
{
    g_assert_true(g_file_set_contents(fixture->folder, "mine", -1, NULL));
    store_fixture_win(fixture, 1);
    g_assert_error(nb_store_get_trouble(fixture->store), NB_STORE_ERROR, NB_STORE_ERROR_OTHER);
    g_assert_nonnull(strstr(nb_store_get_trouble(fixture->store)->message, g_strerror(ENOTDIR)));
    g_assert_true(folder_holds(fixture->root, "mine"));
}

static void add_hardship_tests(void)
{
    g_test_add_data_func("/trouble/full-disk/from-launch", &full_disk, test_from_launch);
    g_test_add_data_func("/trouble/full-disk/midway", &full_disk, test_midway);
    g_test_add_data_func("/trouble/full-disk/no-folder", &full_disk, test_with_no_folder);
    g_test_add_data_func("/trouble/size-limit/from-launch", &size_limit, test_from_launch);
    g_test_add_data_func("/trouble/size-limit/midway", &size_limit, test_midway);
    g_test_add_data_func("/trouble/read-only/from-launch", &read_only, test_from_launch);
    g_test_add_data_func("/trouble/read-only/no-folder", &read_only, test_with_no_folder);
    g_test_add_data_func("/trouble/locked/from-launch", &locked, test_from_launch);
    g_test_add_data_func("/trouble/locked/midway", &locked, test_midway);
}

int main(int argc, char **argv)
{
    if (argc == 3 && g_str_equal(argv[1], "--hold-lock")) {
        return hold_lock(argv[2]);
    }
    g_test_init(&argc, &argv, NULL);
    add_hardship_tests();
    store_fixture_add_test("/trouble/read-only/still-resumes", test_read_only_still_resumes);
    store_fixture_add_test("/trouble/retries-unasked", test_retries_unasked);
    store_fixture_add_test("/trouble/closing-tries-again", test_closing_tries_again);
    store_fixture_add_test("/trouble/an-older-game-does-not-come-back",
                           test_an_older_game_does_not_come_back);
    store_fixture_add_test("/trouble/failed-erase", test_failed_erase);
    store_fixture_add_test("/trouble/second-program", test_second_program);
    store_fixture_add_test("/trouble/file-in-place-of-folder", test_file_in_place_of_folder);
    return g_test_run();
}
