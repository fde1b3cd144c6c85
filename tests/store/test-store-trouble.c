/* A file that cannot be written for a while: play goes on, and nothing is lost. */
#include "store/store-fixture.h"
#include "support/scratch.h"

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
    store_fixture_note(fixture, "best", "2");
    store_fixture_win(fixture, 2);
    game = store_fixture_play(fixture, "solo", "425", "123 456");
    loss = nb_store_flush(fixture->store);
    hardship->lift(fixture);
    g_assert_error(nb_store_get_trouble(fixture->store), NB_STORE_ERROR, (int)hardship->code);
    g_assert_cmpuint(fixture->troubles_told, ==, 1);
    g_assert_true(loss.progress);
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
    assert_progress(fixture->store, "best=2;");
    assert_resumes(fixture->store, "solo", game);
}

static void test_from_first_write(gconstpointer hardship)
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
    remove_tree(fixture.folder);
    endure(&fixture, hardship);
    store_fixture_tear_down(&fixture);
}

static void test_read_only_still_resumes(StoreFixture *fixture)
{
    g_autoptr(NbGameState) game = store_fixture_play(fixture, "solo", "713", "123");

    store_fixture_quit(fixture);
    protect_folder(fixture);
    store_fixture_relaunch(fixture);
    g_assert_true(nb_store_is_attached(fixture->store));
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

static void test_a_later_lock_hides_no_game(StoreFixture *fixture)
{
    g_autoptr(NbGameState) result = sample_game("daily", "713", "713");
    g_autoptr(NbGameState) game = store_fixture_play(fixture, "solo", "713", "123");

    store_fixture_note(fixture, "tried", "yes");
    nb_store_save(fixture->store, result, TRUE);
    store_fixture_relaunch(fixture);
    lock_file(fixture);
    assert_resumes(fixture->store, "solo", game);
    assert_resumes(fixture->store, "daily", result);
    assert_progress(fixture->store, "tried=yes;");
    unlock_file(fixture);
}

static void test_deleted_during_trouble(StoreFixture *fixture)
{
    store_fixture_note(fixture, "before", "yes");
    store_fixture_win(fixture, 1);
    nb_game_state_free(play_through(fixture, &full_disk));
    remove_tree(fixture->folder);
    nb_store_flush(fixture->store);
    store_fixture_relaunch(fixture);
    g_assert_cmpuint(count_career(fixture->path), ==, 3);
    assert_progress(fixture->store, "before=yes;best=2;");
}

static NbStore *holder;

static void claim_file(const StoreFixture *fixture)
{
    holder = nb_store_new(fixture->path, &fake_time);
}

static void release_file(G_GNUC_UNUSED const StoreFixture *fixture)
{
    g_clear_object(&holder);
}

static void hide_folder(const StoreFixture *fixture)
{
    protect_folder(fixture);
    g_assert_no_errno(seteuid(getuid()));
    g_chmod(fixture->folder, 0);
    if (getuid() == 0) {
        g_assert_no_errno(seteuid(NOBODY));
    }
}

static const Hardship in_use = {NB_STORE_ERROR_IN_USE, claim_file, release_file};
static const Hardship out_of_reach = {NB_STORE_ERROR_DENIED, hide_folder, unprotect_folder};

static void play_unsaved(StoreFixture *fixture, const Hardship *hardship)
{
    store_fixture_quit(fixture);
    hardship->impose(fixture);
    store_fixture_relaunch(fixture);
    hardship->lift(fixture);
    g_assert_false(nb_store_is_attached(fixture->store));
    store_fixture_note(fixture, "best", "2");
    store_fixture_win(fixture, 1);
    g_assert_false(nb_store_flush(fixture->store).progress);
    g_assert_error(nb_store_get_trouble(fixture->store), NB_STORE_ERROR, (int)hardship->code);
    nb_store_close(fixture->store);
}

static void test_unread_file_is_never_written(gconstpointer hardship)
{
    StoreFixture fixture;
    g_autoptr(GBytes) before = NULL;

    store_fixture_set_up(&fixture);
    fill_career(fixture.path, 3);
    before = read_file(fixture.path);
    play_unsaved(&fixture, hardship);
    assert_file_is(fixture.path, before);
    store_fixture_tear_down(&fixture);
}

static void test_claim_comes_before_the_file(StoreFixture *fixture)
{
    play_unsaved(fixture, &in_use);
    g_assert_false(g_file_test(fixture->path, G_FILE_TEST_EXISTS));
}

static void test_file_in_place_of_folder(StoreFixture *fixture)
{
    remove_tree(fixture->folder);
    g_assert_true(g_file_set_contents(fixture->folder, "mine", -1, NULL));
    store_fixture_relaunch(fixture);
    store_fixture_win(fixture, 1);
    g_assert_error(nb_store_get_trouble(fixture->store), NB_STORE_ERROR, NB_STORE_ERROR_OTHER);
    g_assert_nonnull(strstr(nb_store_get_trouble(fixture->store)->message, g_strerror(ENOTDIR)));
    g_assert_true(folder_holds(fixture->root, "mine"));
}

static void add_hardship_tests(void)
{
    g_test_add_data_func("/trouble/full-disk/first-write", &full_disk, test_from_first_write);
    g_test_add_data_func("/trouble/full-disk/midway", &full_disk, test_midway);
    g_test_add_data_func("/trouble/full-disk/no-folder", &full_disk, test_with_no_folder);
    g_test_add_data_func("/trouble/size-limit/first-write", &size_limit, test_from_first_write);
    g_test_add_data_func("/trouble/size-limit/midway", &size_limit, test_midway);
    g_test_add_data_func("/trouble/read-only/first-write", &read_only, test_from_first_write);
    g_test_add_data_func("/trouble/read-only/no-folder", &read_only, test_with_no_folder);
    g_test_add_data_func("/trouble/locked/first-write", &locked, test_from_first_write);
    g_test_add_data_func("/trouble/locked/midway", &locked, test_midway);
    g_test_add_data_func("/trouble/locked/at-launch", &locked, test_unread_file_is_never_written);
    g_test_add_data_func("/trouble/in-use/at-launch", &in_use, test_unread_file_is_never_written);
    g_test_add_data_func("/trouble/out-of-reach/at-launch", &out_of_reach,
                         test_unread_file_is_never_written);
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
    store_fixture_add_test("/trouble/a-later-lock-hides-no-game", test_a_later_lock_hides_no_game);
    store_fixture_add_test("/trouble/deleted-meanwhile", test_deleted_during_trouble);
    store_fixture_add_test("/trouble/in-use/no-file", test_claim_comes_before_the_file);
    store_fixture_add_test("/trouble/file-in-place-of-folder", test_file_in_place_of_folder);
    return g_test_run();
}
