/* A file that cannot be written for a while: play goes on, and nothing is lost. */
#include "store/desk.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { NOBODY = 65534 };

typedef struct {
    NbStoreError code;
    void (*impose)(const Desk *desk);
    void (*lift)(const Desk *desk);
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

static void fill_disk(G_GNUC_UNUSED const Desk *desk)
{
    replace_writes((sqlite3_syscall_ptr)write_to_full_disk);
}

static void free_disk(G_GNUC_UNUSED const Desk *desk)
{
    replace_writes(NULL);
}

/* The kernel itself refuses, after a part of the first page. */
static void limit_file_size(G_GNUC_UNUSED const Desk *desk)
{
    struct rlimit limit;

    signal(SIGXFSZ, SIG_IGN);
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = 1000;
    g_assert_no_errno(setrlimit(RLIMIT_FSIZE, &limit));
}

static void unlimit_file_size(G_GNUC_UNUSED const Desk *desk)
{
    struct rlimit limit;

    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = limit.rlim_max;
    g_assert_no_errno(setrlimit(RLIMIT_FSIZE, &limit));
}

/* Permissions mean nothing to root. */
static void protect_folder(const Desk *desk)
{
    g_chmod(desk->root, 0555);
    g_chmod(desk->folder, 0555);
    if (getuid() == 0) {
        g_chmod(desk->path, 0444);
        g_assert_no_errno(seteuid(NOBODY));
    }
}

static void unprotect_folder(const Desk *desk)
{
    g_assert_no_errno(seteuid(getuid()));
    g_chmod(desk->root, 0700);
    g_chmod(desk->folder, 0700);
    g_chmod(desk->path, 0600);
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

static void lock_file(const Desk *desk)
{
    const char *argv[] = {"/proc/self/exe", "--hold-lock", desk->path, NULL};
    int output = -1;
    char ready = '\0';

    g_assert_true(g_spawn_async_with_pipes(NULL, (char **)argv, NULL, G_SPAWN_DO_NOT_REAP_CHILD,
                                           NULL, NULL, &locker, &locker_input, &output, NULL,
                                           NULL));
    g_assert_cmpint(read(output, &ready, 1), ==, 1);
    close(output);
}

static void unlock_file(G_GNUC_UNUSED const Desk *desk)
{
    close(locker_input);
    g_assert_cmpint(waitpid(locker, NULL, 0), ==, locker);
}

static const Hardship full_disk = {NB_STORE_ERROR_FULL, fill_disk, free_disk};
static const Hardship size_limit = {NB_STORE_ERROR_FULL, limit_file_size, unlimit_file_size};
static const Hardship read_only = {NB_STORE_ERROR_DENIED, protect_folder, unprotect_folder};
static const Hardship locked = {NB_STORE_ERROR_LOCKED, lock_file, unlock_file};

/* Two wins and a game left unfinished, which is returned. */
static NbGameState *play_through(Desk *desk, const Hardship *hardship)
{
    NbGameState *game = NULL;
    NbLoss loss;

    hardship->impose(desk);
    assert_resumes(desk->store, "solo", NULL);
    desk_win(desk, 2);
    game = desk_play(desk, "solo", "425", "123 456");
    loss = nb_store_flush(desk->store);
    hardship->lift(desk);
    g_assert_error(nb_store_get_trouble(desk->store), NB_STORE_ERROR, (int)hardship->code);
    g_assert_cmpuint(desk->troubles_told, ==, 1);
    g_assert_cmpuint(loss.records, ==, 2);
    g_assert_cmpuint(loss.unfinished_games, ==, 1);
    return game;
}

static void endure(Desk *desk, const Hardship *hardship)
{
    const guint old_games = count_career(desk->path);
    g_autoptr(NbGameState) game = play_through(desk, hardship);

    g_assert_cmpuint(count_career(desk->path), ==, old_games);
    nb_store_save(desk->store, game, FALSE);
    g_assert_null(nb_store_get_trouble(desk->store));
    g_assert_null(nb_store_get_set_aside_path(desk->store));
    desk_relaunch(desk);
    g_assert_cmpuint(count_career(desk->path), ==, old_games + 2);
    assert_resumes(desk->store, "solo", game);
}

static void test_from_launch(gconstpointer hardship)
{
    Desk desk;

    desk_set_up(&desk);
    desk_win(&desk, 3);
    desk_relaunch(&desk);
    endure(&desk, hardship);
    desk_tear_down(&desk);
}

static void test_midway(gconstpointer hardship)
{
    Desk desk;

    desk_set_up(&desk);
    desk_win(&desk, 3);
    endure(&desk, hardship);
    desk_tear_down(&desk);
}

static void test_with_no_folder(gconstpointer hardship)
{
    Desk desk;

    desk_set_up(&desk);
    endure(&desk, hardship);
    desk_tear_down(&desk);
}

static void test_read_only_still_resumes(Desk *desk)
{
    g_autoptr(NbGameState) game = desk_play(desk, "solo", "713", "123");

    desk_relaunch(desk);
    protect_folder(desk);
    assert_resumes(desk->store, "solo", game);
    unprotect_folder(desk);
}

static void test_retries_unasked(Desk *desk)
{
    desk_win(desk, 1);
    nb_game_state_free(play_through(desk, &locked));
    while (nb_store_get_trouble(desk->store) != NULL) {
        g_main_context_iteration(NULL, TRUE);
    }
    g_assert_cmpuint(count_career(desk->path), ==, 3);
}

static void test_closing_tries_again(Desk *desk)
{
    desk_win(desk, 1);
    nb_game_state_free(play_through(desk, &full_disk));
    nb_store_close(desk->store);
    g_assert_cmpuint(count_career(desk->path), ==, 3);
}

static void test_unread_game_is_not_replaced(Desk *desk)
{
    g_autoptr(NbGameState) unread = desk_play(desk, "solo", "713", "123");
    g_autoptr(NbGameState) newer = NULL;

    desk_relaunch(desk);
    newer = play_through(desk, &locked);
    nb_store_flush(desk->store);
    desk_relaunch(desk);
    assert_resumes(desk->store, "solo", newer);
    nb_game_state_free(desk_play(desk, "solo", "713", ""));
    desk_relaunch(desk);
    assert_resumes(desk->store, "solo", unread);
}

static void test_failed_erase(Desk *desk)
{
    g_autoptr(GError) error = NULL;

    desk_win(desk, 3);
    lock_file(desk);
    g_assert_false(nb_store_erase_career(desk->store, &error));
    unlock_file(desk);
    g_assert_error(error, NB_STORE_ERROR, NB_STORE_ERROR_LOCKED);
    g_assert_cmpuint(count_career(desk->path), ==, 3);
}

static void test_second_program(Desk *desk)
{
    g_autoptr(NbGameState) first = desk_play(desk, "solo", "713", "123");
    g_autoptr(NbGameState) second = sample_game("solo", "1234", "5678");
    g_autoptr(NbStore) other = nb_store_new(desk->path, &fake_time);

    assert_resumes(other, "solo", NULL);
    nb_store_save(other, second, FALSE);
    g_assert_error(nb_store_get_trouble(other), NB_STORE_ERROR, NB_STORE_ERROR_IN_USE);
    nb_store_close(other);
    desk_relaunch(desk);
    assert_resumes(desk->store, "solo", first);
}

static void test_file_in_place_of_folder(Desk *desk)
{
    g_assert_true(g_file_set_contents(desk->folder, "mine", -1, NULL));
    desk_win(desk, 1);
    g_assert_error(nb_store_get_trouble(desk->store), NB_STORE_ERROR, NB_STORE_ERROR_OTHER);
    g_assert_nonnull(strstr(nb_store_get_trouble(desk->store)->message, g_strerror(ENOTDIR)));
    g_assert_true(folder_holds(desk->root, "mine"));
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
    desk_add_test("/trouble/read-only/still-resumes", test_read_only_still_resumes);
    desk_add_test("/trouble/retries-unasked", test_retries_unasked);
    desk_add_test("/trouble/closing-tries-again", test_closing_tries_again);
    desk_add_test("/trouble/unread-game-is-not-replaced", test_unread_game_is_not_replaced);
    desk_add_test("/trouble/failed-erase", test_failed_erase);
    desk_add_test("/trouble/second-program", test_second_program);
    desk_add_test("/trouble/file-in-place-of-folder", test_file_in_place_of_folder);
    return g_test_run();
}
