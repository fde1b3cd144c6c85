/* Files that are deleted, moved, replaced or linked, and disks that lack something. */
#include "store/store-fixture.h"
#include "support/programs.h"
#include "support/scratch.h"

#include <glib/gstdio.h>
#include <sys/syscall.h>
#include <unistd.h>

static gboolean has_beside(const char *path, const char *suffix)
{
    g_autofree char *name = g_strconcat(path, suffix, NULL);

    return g_file_test(name, G_FILE_TEST_EXISTS);
}

static void count_cb(guint *count)
{
    (*count)++;
}

/* A backup has its own values of these keys, but for "ours", and one more key. */
#define OWN_PROGRESS "changed=now;ours=before;same=before;"
#define WITH_BACKUP "changed=now;ours=before;same=backup;theirs=backup;"

/* Two games of an earlier run, three of this one, and an unfinished game, which is returned. */
static NbGameState *play_two_runs(StoreFixture *fixture)
{
    for (const char *const *key = WORDS("changed", "ours", "removed", "same"); *key != NULL;
         key++) {
        store_fixture_note(fixture, *key, "before");
    }
    store_fixture_win(fixture, 2);
    store_fixture_relaunch(fixture);
    store_fixture_note(fixture, "changed", "now");
    store_fixture_note(fixture, "removed", NULL);
    store_fixture_win(fixture, 3);
    return store_fixture_play(fixture, "other", "713", "123");
}

static void play_across(StoreFixture *fixture, StoreFixtureFunc change, guint career,
                        const char *progress)
{
    g_autoptr(NbGameState) game = play_two_runs(fixture);
    guint told = 0;

    g_signal_connect_swapped(fixture->store, "replaced", G_CALLBACK(count_cb), &told);
    change(fixture);
    store_fixture_win(fixture, 1);
    g_assert_cmpuint(told, ==, 1);
    g_assert_cmpuint(count_career(fixture->path), ==, career);
    g_assert_true(nb_store_verify(fixture->store, NULL));
    g_assert_null(nb_store_get_set_aside_path(fixture->store));
    assert_progress(fixture->store, progress);
    store_fixture_relaunch(fixture);
    assert_resumes(fixture->store, "other", game);
    assert_progress(fixture->store, progress);
}

static void delete_folder(StoreFixture *fixture)
{
    remove_tree(fixture->folder);
}

static void delete_log(StoreFixture *fixture)
{
    g_autofree char *log = g_strconcat(fixture->path, "-wal", NULL);

    g_assert_no_errno(g_unlink(log));
}

static char *dup_elsewhere(const StoreFixture *fixture)
{
    return g_build_filename(fixture->root, "elsewhere", NULL);
}

static void move_file(StoreFixture *fixture)
{
    g_autofree char *elsewhere = dup_elsewhere(fixture);

    g_assert_no_errno(g_rename(fixture->path, elsewhere));
}

static char *make_backup(const StoreFixture *fixture)
{
    StoreFixture backup = {.path = dup_elsewhere(fixture)};

    fill_career(backup.path, 40);
    store_fixture_relaunch(&backup);
    for (const char *const *key = WORDS("changed", "removed", "same", "theirs"); *key != NULL;
         key++) {
        store_fixture_note(&backup, *key, "backup");
    }
    nb_game_state_free(store_fixture_play(&backup, "unplayed", "713", "123"));
    store_fixture_quit(&backup);
    return backup.path;
}

static void rename_backup_over(StoreFixture *fixture)
{
    g_autofree char *backup = make_backup(fixture);

    g_assert_no_errno(g_rename(backup, fixture->path));
}

static void copy_backup_over(StoreFixture *fixture)
{
    g_autofree char *backup = make_backup(fixture);
    g_autoptr(GBytes) contents = read_file(backup);

    write_file(fixture->path, contents);
}

static void test_folder_deleted(StoreFixture *fixture)
{
    play_across(fixture, delete_folder, 4, OWN_PROGRESS);
}

static void test_log_deleted(StoreFixture *fixture)
{
    play_across(fixture, delete_log, 6, OWN_PROGRESS);
}

static void test_file_moved(StoreFixture *fixture)
{
    g_autofree char *elsewhere = dup_elsewhere(fixture);

    play_across(fixture, move_file, 4, OWN_PROGRESS);
    g_assert_cmpuint(count_career(elsewhere), ==, 5);
}

static void test_renamed_over(StoreFixture *fixture)
{
    play_across(fixture, rename_backup_over, 44, WITH_BACKUP);
}

static void test_copied_over(StoreFixture *fixture)
{
    play_across(fixture, copy_backup_over, 44, WITH_BACKUP);
}

/* Nothing has been written yet, so there is no log to give the copy away. */
static void test_copied_over_before_a_change(StoreFixture *fixture)
{
    g_autoptr(GPtrArray) unplayed = NULL;

    nb_game_state_free(play_two_runs(fixture));
    store_fixture_relaunch(fixture);
    copy_backup_over(fixture);
    store_fixture_note(fixture, "changed", "again");
    nb_store_flush(fixture->store);
    unplayed = nb_store_recall(fixture->store, "unplayed");
    g_assert_cmpuint(unplayed->len, ==, 1);
    store_fixture_relaunch(fixture);
    assert_progress(fixture->store,
                    "changed=again;ours=before;removed=backup;same=backup;theirs=backup;");
}

static void test_deleted_before_quitting(StoreFixture *fixture)
{
    nb_game_state_free(play_two_runs(fixture));
    delete_folder(fixture);
    nb_store_close(fixture->store);
    g_assert_cmpuint(count_career(fixture->path), ==, 3);
    store_fixture_relaunch(fixture);
    assert_progress(fixture->store, OWN_PROGRESS);
}

/* With the folder went the lock, and another program has begun there. */
static void test_claim_is_taken(StoreFixture *fixture)
{
    NbStore *other = NULL;

    store_fixture_win(fixture, 2);
    delete_folder(fixture);
    other = nb_store_new(fixture->path, &fake_time);
    store_fixture_win(fixture, 1);
    g_assert_error(nb_store_get_trouble(fixture->store), NB_STORE_ERROR, NB_STORE_ERROR_IN_USE);
    g_object_unref(other);
    store_fixture_win(fixture, 1);
    nb_store_close(fixture->store);
    g_assert_false(g_file_test(fixture->path, G_FILE_TEST_EXISTS));
}

/* Leaves the files as a kill would. */
static void run_and_vanish(const char *path, const char *script, const char *suffix)
{
    g_autofree char *companion = g_strconcat(path, suffix, NULL);
    sqlite3 *db = nb_sql_open(path, SQLITE_OPEN_READWRITE, NULL);
    g_autoptr(GBytes) file = NULL;
    g_autoptr(GBytes) beside = NULL;

    g_assert_true(nb_sql_run(db, script, NULL));
    sqlite3_db_cacheflush(db);
    file = read_file(path);
    beside = read_file(companion);
    sqlite3_close(db);
    write_file(path, file);
    write_file(companion, beside);
}

static void test_backup_beside_a_log(StoreFixture *fixture)
{
    fill_career(fixture->path, 3);
    run_and_vanish(fixture->path, "PRAGMA journal_mode = WAL; UPDATE games SET date = 1", "-wal");
    copy_backup_over(fixture);
    g_assert_cmpuint(count_career(fixture->path), ==, 40);
    g_assert_true(has_beside(fixture->path, "-wal"));
    store_fixture_win(fixture, 1);
    g_assert_true(nb_store_verify(fixture->store, NULL));
    g_assert_cmpuint(count_career(fixture->path), ==, 41);
}

static void test_leftover_journal(StoreFixture *fixture)
{
    g_autoptr(GBytes) torn = NULL;

    fill_career(fixture->path, 3);
    run_and_vanish(fixture->path, "BEGIN; DELETE FROM games", "-journal");
    torn = read_file(fixture->path);
    g_assert_cmpuint(count_career(fixture->path), ==, 3);
    assert_file_is(fixture->path, torn);
    g_assert_true(has_beside(fixture->path, "-journal"));
    store_fixture_win(fixture, 1);
    g_assert_cmpuint(count_career(fixture->path), ==, 4);
}

static void play_without_shared_memory(StoreFixture *fixture, guint before)
{
    allow_shared_memory(FALSE);
    g_assert_cmpuint(count_career(fixture->path), ==, before);
    store_fixture_win(fixture, 2);
    g_assert_cmpuint(count_career(fixture->path), ==, before + 2);
    g_assert_false(has_beside(fixture->path, "-wal") || has_beside(fixture->path, "-shm"));
    g_assert_true(nb_store_erase(fixture->store, NB_ERASE_GAMES, NULL));
    g_assert_false(folder_holds(fixture->folder, "713=3,0"));
    g_assert_cmpuint(fixture->troubles_told, ==, 0);
    allow_shared_memory(TRUE);
}

static void test_no_shared_memory(StoreFixture *fixture)
{
    play_without_shared_memory(fixture, 0);
}

static void test_no_shared_memory_for_a_log(StoreFixture *fixture)
{
    fill_career(fixture->path, 3);
    run_and_vanish(fixture->path, "PRAGMA journal_mode = WAL; VACUUM", "-wal");
    play_without_shared_memory(fixture, 3);
}

/* Puts a link in place of @linked, and takes its target away for one game. */
static void play_with_target_away(StoreFixture *fixture, const char *linked)
{
    g_autofree char *target = dup_elsewhere(fixture);
    g_autofree char *away = g_strconcat(target, "-away", NULL);

    fill_career(fixture->path, 3);
    g_assert_no_errno(g_rename(linked, away));
    g_assert_no_errno(symlink(target, linked));
    store_fixture_win(fixture, 1);
    g_assert_error(nb_store_get_trouble(fixture->store), NB_STORE_ERROR,
                   NB_STORE_ERROR_BROKEN_LINK);
    g_assert_no_errno(g_rename(away, target));
    store_fixture_win(fixture, 1);
    g_assert_no_errno(g_rename(target, away));
    store_fixture_win(fixture, 1);
    g_assert_no_errno(g_rename(away, target));
    store_fixture_win(fixture, 1);
    g_assert_true(g_file_test(linked, G_FILE_TEST_IS_SYMLINK));
    g_assert_cmpuint(count_career(fixture->path), ==, 7);
}

static void test_linked_file_away(StoreFixture *fixture)
{
    play_with_target_away(fixture, fixture->path);
}

static void test_linked_folder_away(StoreFixture *fixture)
{
    play_with_target_away(fixture, fixture->folder);
}

static void test_linked_file_damaged(StoreFixture *fixture)
{
    g_autofree char *target = dup_elsewhere(fixture);

    fill_career(fixture->path, 3);
    run_bare_sql(fixture->path, "DELETE FROM tallies");
    move_file(fixture);
    g_assert_no_errno(symlink("../elsewhere", fixture->path));
    g_assert_false(nb_store_verify(fixture->store, NULL));
    store_fixture_win(fixture, 1);
    g_assert_true(g_file_test(fixture->path, G_FILE_TEST_IS_SYMLINK));
    g_assert_cmpuint(count_career(target), ==, 4);
}

static const char *awaited_path;
static guint early_syncs;

/* In place of the C library's, for GLib too. */
int fsync(int fd)
{
    early_syncs += awaited_path != NULL && !g_file_test(awaited_path, G_FILE_TEST_EXISTS) &&
                   lseek(fd, 0, SEEK_CUR) > 0;
    return (int)syscall(SYS_fsync, fd);
}

static void test_synced_before_renaming(StoreFixture *fixture)
{
    awaited_path = fixture->path;
    store_fixture_win(fixture, 1);
    awaited_path = NULL;
    g_assert_cmpuint(early_syncs, ==, 1);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    store_fixture_add_test("/files/folder-deleted", test_folder_deleted);
    store_fixture_add_test("/files/log-deleted", test_log_deleted);
    store_fixture_add_test("/files/file-moved", test_file_moved);
    store_fixture_add_test("/files/renamed-over", test_renamed_over);
    store_fixture_add_test("/files/copied-over", test_copied_over);
    store_fixture_add_test("/files/deleted-before-quitting", test_deleted_before_quitting);
    store_fixture_add_test("/files/copied-over-before-a-change", test_copied_over_before_a_change);
    store_fixture_add_test("/files/claim-is-taken", test_claim_is_taken);
    store_fixture_add_test("/files/backup-beside-a-log", test_backup_beside_a_log);
    store_fixture_add_test("/files/leftover-journal", test_leftover_journal);
    store_fixture_add_test("/files/no-shared-memory", test_no_shared_memory);
    store_fixture_add_test("/files/no-shared-memory-for-a-log", test_no_shared_memory_for_a_log);
    store_fixture_add_test("/files/linked-file-away", test_linked_file_away);
    store_fixture_add_test("/files/linked-folder-away", test_linked_folder_away);
    store_fixture_add_test("/files/linked-file-damaged", test_linked_file_damaged);
    store_fixture_add_test("/files/synced-before-renaming", test_synced_before_renaming);
    return g_test_run();
}
