/* Erasing leaves nothing readable, or else erases nothing. */
#include "store/store-fixture.h"

#include <glib/gstdio.h>
#include <sys/wait.h> /* on Windows, stand-ins for the links */
#include <unistd.h>

#define WIN "713=3,0"
#define KEY "lesson/finished"

enum { WINS = 60 };

/* The career and the progress are in the file, in its log, and in a damaged copy and its log. */
static NbGameState *leave_traces(StoreFixture *fixture)
{
    store_fixture_note(fixture, KEY, "done");
    store_fixture_win(fixture, WINS - 1);
    run_bare_sql(fixture->path, "DELETE FROM tallies");
    g_assert_false(nb_store_verify(fixture->store, NULL));
    store_fixture_win(fixture, 1);
    return store_fixture_play(fixture, "other", "425", "456");
}

static void erase(StoreFixture *fixture, NbErasure what)
{
    g_autoptr(GError) error = NULL;

    nb_store_erase(fixture->store, what, &error);
    g_assert_no_error(error);
}

static void assert_no_trace(const char *folder)
{
    g_assert_false(folder_holds(folder, WIN));
    g_assert_false(folder_holds(folder, KEY));
}

static void test_games(StoreFixture *fixture)
{
    g_autoptr(NbGameState) unfinished = leave_traces(fixture);

    erase(fixture, NB_ERASE_GAMES);
    g_assert_false(folder_holds(fixture->folder, WIN));
    g_assert_null(nb_store_get_set_aside_path(fixture->store));
    nb_store_set_keeps_career(fixture->store, TRUE);
    store_fixture_relaunch(fixture);
    g_assert_true(nb_store_verify(fixture->store, NULL));
    g_assert_cmpuint(count_career(fixture->path), ==, 0);
    assert_resumes(fixture->store, "other", unfinished);
    assert_progress(fixture->store, KEY "=done;");
}

static void test_games_and_progress(StoreFixture *fixture)
{
    g_autoptr(NbGameState) unfinished = leave_traces(fixture);
    g_autofree char *backup = g_strconcat(fixture->path, "-newest", NULL);

    g_assert_true(g_file_set_contents(backup, "the player's own", -1, NULL));
    erase(fixture, NB_ERASE_GAMES_AND_PROGRESS);
    assert_no_trace(fixture->folder);
    assert_progress(fixture->store, "");
    g_assert_true(folder_holds(fixture->folder, "the player's own"));
    store_fixture_note(fixture, "later", "1");
    store_fixture_win(fixture, 1);
    store_fixture_relaunch(fixture);
    g_assert_cmpuint(count_career(fixture->path), ==, 1);
    assert_resumes(fixture->store, "other", unfinished);
    assert_progress(fixture->store, "later=1;");
}

static void test_unnoticed_damage(StoreFixture *fixture)
{
    store_fixture_win(fixture, 3);
    run_bare_sql(fixture->path, "UPDATE games SET date = 1");
    erase(fixture, NB_ERASE_GAMES);
    assert_no_trace(fixture->folder);
    g_assert_true(nb_store_verify(fixture->store, NULL));
}

static void test_no_second_try(StoreFixture *fixture)
{
    g_autoptr(NbGameState) yesterday = sample_game("daily", "123", "123");
    g_autoptr(NbGameState) today = NULL;

    nb_store_set_keeps_career(fixture->store, TRUE);
    nb_store_save(fixture->store, yesterday, TRUE);
    fake_time_advance(G_TIME_SPAN_DAY);
    today = sample_game("daily", "456", "456");
    nb_store_save(fixture->store, today, TRUE);
    erase(fixture, NB_ERASE_GAMES);
    g_assert_false(folder_holds(fixture->folder, yesterday->id));
    store_fixture_relaunch(fixture);
    nb_store_set_keeps_career(fixture->store, TRUE);
    assert_resumes(fixture->store, "daily", today);
    nb_store_save(fixture->store, today, TRUE);
    g_assert_cmpuint(count_career(fixture->path), ==, 0);
}

static void erase_beside_a_reader(StoreFixture *fixture)
{
    g_autoptr(NbGameState) unfinished = leave_traces(fixture);
    sqlite3 *reader = nb_sql_open(fixture->path, SQLITE_OPEN_READONLY, NULL);
    g_autoptr(GError) error = NULL;

    g_assert_true(nb_sql_run(reader, "BEGIN; SELECT count(*) FROM games", NULL));
    g_assert_false(nb_store_erase(fixture->store, NB_ERASE_GAMES_AND_PROGRESS, &error));
    g_assert_error(error, NB_STORE_ERROR, NB_STORE_ERROR_LOCKED);
    sqlite3_close(reader);
    g_assert_cmpuint(count_career(fixture->path), ==, WINS);
    assert_progress(fixture->store, KEY "=done;");
    g_assert_true(g_file_test(nb_store_get_set_aside_path(fixture->store), G_FILE_TEST_EXISTS));
    g_assert_cmpuint(fixture->troubles_told, ==, 0);
    erase(fixture, NB_ERASE_GAMES_AND_PROGRESS);
    assert_no_trace(fixture->folder);
}

static void test_reader(StoreFixture *fixture)
{
    erase_beside_a_reader(fixture);
    store_fixture_quit(fixture);
    allow_shared_memory(FALSE);
    store_fixture_relaunch(fixture);
    erase_beside_a_reader(fixture);
    allow_shared_memory(TRUE);
}

static void test_links(StoreFixture *fixture)
{
    g_autofree char *folder = g_build_filename(fixture->root, "elsewhere", NULL);
    g_autofree char *target = g_build_filename(folder, "ours", NULL);
    g_autofree char *twin = g_build_filename(folder, "twin", NULL);

    fill_career(target, 1);
    g_assert_no_errno(symlink(target, fixture->path));
    nb_game_state_free(leave_traces(fixture));
    g_assert_no_errno(link(target, twin));
    erase(fixture, NB_ERASE_GAMES_AND_PROGRESS);
    g_assert_true(g_file_test(fixture->path, G_FILE_TEST_IS_SYMLINK));
    assert_no_trace(folder);
}

static void erase_all(StoreFixture *fixture)
{
    erase(fixture, NB_ERASE_GAMES_AND_PROGRESS);
}

/* Before the next launch could tidy up. */
static void assert_all_or_nothing(StoreFixture *fixture)
{
    const guint games = count_career(fixture->path);

    if (games == 0) {
        assert_no_trace(fixture->folder);
    }
    store_fixture_relaunch(fixture);
    g_assert_true(nb_store_verify(fixture->store, NULL));
    if (games > 0) {
        g_assert_cmpuint(games, ==, WINS);
        assert_progress(fixture->store, KEY "=done;");
    }
}

static void test_killed(StoreFixture *fixture)
{
    g_autoptr(NbGameState) unfinished = leave_traces(fixture);
    g_autofree char *copy = g_strdup(nb_store_get_set_aside_path(fixture->store));
    g_autoptr(GBytes) file = NULL;
    guint write = 0;

    store_fixture_quit(fixture);
    file = read_file(fixture->path);
    for (gboolean was_killed = TRUE; was_killed; write++) {
        store_fixture_replace_file(fixture, file);
        write_file(copy, file);
        was_killed = kill_at_write(fixture, erase_all, write, TRUE);
        assert_all_or_nothing(fixture);
        assert_resumes(fixture->store, "other", unfinished);
    }
    g_test_message("killed at each of %u writes", write - 1);
    g_assert_cmpuint(write, >, 20);
    assert_no_trace(fixture->folder);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    store_fixture_add_test("/erase/games", test_games);
    store_fixture_add_test("/erase/games-and-progress", test_games_and_progress);
    store_fixture_add_test("/erase/unnoticed-damage", test_unnoticed_damage);
    store_fixture_add_test("/erase/no-second-try", test_no_second_try);
    store_fixture_add_test("/erase/reader", test_reader);
    store_fixture_add_test("/erase/links", test_links);
    store_fixture_add_test("/erase/killed", test_killed);
    return g_test_run();
}
