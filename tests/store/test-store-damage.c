/* Files and rows that are not what the store wrote. */
#include "store/nb-career.h"
#include "store/store-fixture.h"

#include <glib/gstdio.h>

enum { PAGE_SIZE = 4096 };

static GBytes *new_sound_file(StoreFixture *fixture)
{
    store_fixture_quit(fixture);
    fill_career(fixture->path, 200);
    return read_file(fixture->path);
}

static void assert_set_aside(StoreFixture *fixture, GBytes *damaged)
{
    g_autoptr(NbGameState) game = NULL;

    store_fixture_replace_file(fixture, damaged);
    store_fixture_relaunch(fixture);
    g_assert_nonnull(nb_store_get_set_aside_path(fixture->store));
    game = store_fixture_play(fixture, "solo", "713", "123");
    assert_file_is(nb_store_get_set_aside_path(fixture->store), damaged);
    store_fixture_relaunch(fixture);
    assert_resumes(fixture->store, "solo", game);
    g_assert_null(nb_store_get_set_aside_path(fixture->store));
    g_assert_cmpuint(fixture->troubles_told, ==, 0);
}

static void test_truncated(StoreFixture *fixture)
{
    g_autoptr(GBytes) sound = new_sound_file(fixture);
    const gsize size = g_bytes_get_size(sound);
    const gsize cuts[] = {0,          1,       50, 100, PAGE_SIZE, size / 2, size - PAGE_SIZE,
                          size - 512, size - 1};

    for (gsize i = 0; i < G_N_ELEMENTS(cuts); i++) {
        g_autoptr(GBytes) cut = g_bytes_new_static(g_bytes_get_data(sound, NULL), cuts[i]);

        g_test_message("%zu bytes", cuts[i]);
        assert_set_aside(fixture, cut);
    }
}

static void test_never_overwritten(StoreFixture *fixture)
{
    g_autoptr(GBytes) first = g_bytes_new_static("the first", 9);
    g_autoptr(GBytes) second = g_bytes_new_static("the second", 10);

    assert_set_aside(fixture, first);
    assert_set_aside(fixture, second);
    g_assert_true(folder_holds(fixture->folder, "the first"));
}

static void test_foreign_schema(StoreFixture *fixture)
{
    static const char *const changes[] = {"PRAGMA application_id = 7", "DROP TABLE progress",
                                          "DROP TABLE games",
                                          "ALTER TABLE games RENAME COLUMN sides TO other"};

    for (gsize i = 0; i < G_N_ELEMENTS(changes); i++) {
        g_autoptr(GBytes) foreign = NULL;

        store_fixture_win(fixture, 1);
        store_fixture_quit(fixture);
        run_bare_sql(fixture->path, changes[i]);
        foreign = read_file(fixture->path);
        assert_set_aside(fixture, foreign);
    }
}

static GBytes *wipe_page_with(GBytes *sound, const char *text)
{
    GByteArray *bytes = g_bytes_unref_to_array(g_bytes_ref(sound));
    gsize at = 0;

    while (memcmp(bytes->data + at, text, strlen(text)) != 0) {
        at++;
    }
    memset(bytes->data + at / PAGE_SIZE * PAGE_SIZE, 0xff, PAGE_SIZE);
    return g_byte_array_free_to_bytes(bytes);
}

/* Only reading the whole career comes upon it, with this run's games in the log by then. */
static void test_damage_found_late(StoreFixture *fixture)
{
    g_autoptr(GBytes) sound = new_sound_file(fixture);
    g_autoptr(GBytes) damaged = wipe_page_with(sound, "=3,0|");
    g_autoptr(NbGameState) game = NULL;
    g_autoptr(NbCareer) career = NULL;
    guint left = 0;

    store_fixture_replace_file(fixture, damaged);
    store_fixture_relaunch(fixture);
    store_fixture_win(fixture, 2);
    game = store_fixture_play(fixture, "solo", "713", "123");
    g_assert_null(nb_store_get_set_aside_path(fixture->store));
    career = nb_career_new(fixture->store, "solo", (NbCounting){0}, NULL);
    left = g_list_model_get_n_items(G_LIST_MODEL(career));
    g_clear_object(&career);
    g_assert_cmpuint(left, >, 170);
    g_assert_cmpuint(nb_store_count_salvaged(fixture->store), ==, left + 1);
    g_main_context_iteration(NULL, TRUE);
    store_fixture_relaunch(fixture);
    assert_resumes(fixture->store, "solo", game);
    g_assert_cmpuint(count_career(fixture->path), ==, left);
}

static void test_damage_found_by_saving(StoreFixture *fixture)
{
    g_autoptr(GBytes) damaged = g_bytes_new_static("not a database", 14);

    write_file(fixture->path, damaged);
    store_fixture_win(fixture, 1);
    assert_file_is(nb_store_get_set_aside_path(fixture->store), damaged);
    g_assert_cmpuint(count_career(fixture->path), ==, 1);
}

static void test_reader_leaves_damage(StoreFixture *fixture)
{
    g_autoptr(GBytes) damaged = g_bytes_new_static("not a database", 14);
    g_autoptr(NbStore) reader = nb_store_new_reader(fixture->path);
    g_autoptr(GError) error = NULL;

    store_fixture_replace_file(fixture, damaged);
    g_assert_null(nb_career_new(reader, "solo", (NbCounting){0}, &error));
    g_assert_error(error, NB_STORE_ERROR, NB_STORE_ERROR_DAMAGED);
    assert_file_is(fixture->path, damaged);
}

static void test_newer_format(StoreFixture *fixture)
{
    g_autofree char *log = g_strconcat(fixture->path, "-wal", NULL);
    g_autoptr(GBytes) newer = NULL;

    store_fixture_win(fixture, 1);
    store_fixture_quit(fixture);
    run_sql(fixture->path, MAKE_NEWER "; PRAGMA journal_mode = WAL");
    newer = read_file(fixture->path);
    store_fixture_relaunch(fixture);
    assert_resumes(fixture->store, "solo", NULL);
    store_fixture_win(fixture, 2);
    g_assert_false(nb_store_erase(fixture->store, NB_ERASE_GAMES, NULL));
    g_assert_error(nb_store_get_trouble(fixture->store), NB_STORE_ERROR, NB_STORE_ERROR_NEWER);
    g_assert_false(nb_store_is_attached(fixture->store));
    nb_store_close(fixture->store);
    assert_file_is(fixture->path, newer);
    g_assert_false(g_file_test(log, G_FILE_TEST_EXISTS));
}

static void test_newer_format_in_log(StoreFixture *fixture)
{
    g_autoptr(GBytes) newer = NULL;
    sqlite3 *db = NULL;

    store_fixture_win(fixture, 1);
    store_fixture_relaunch(fixture);
    db = nb_sql_open(fixture->path, SQLITE_OPEN_READWRITE, NULL);
    g_assert_true(nb_sql_run(db, "PRAGMA journal_mode = WAL;" MAKE_NEWER, NULL));
    sqlite3_close(db);
    newer = read_file(fixture->path);
    store_fixture_win(fixture, 1);
    g_assert_error(nb_store_get_trouble(fixture->store), NB_STORE_ERROR, NB_STORE_ERROR_NEWER);
    nb_store_close(fixture->store);
    assert_file_is(fixture->path, newer);
}

static void test_stray_companions(StoreFixture *fixture)
{
    g_autofree char *lock = g_strconcat(fixture->path, "-lock", NULL);

    store_fixture_win(fixture, 2);
    store_fixture_quit(fixture);
    g_assert_true(g_file_set_contents(lock, "scribble", -1, NULL));
    store_fixture_relaunch(fixture);
    store_fixture_win(fixture, 1);
    g_assert_cmpuint(count_career(fixture->path), ==, 3);
}

/* Each breaks a game whose sides read "....||123=1,1 456=0,0|..........|0". */
static const char *const breaches[] = {
    "id = 'abcd'",
    "mode_text = CAST(x'ff' AS TEXT)",
    "length = 2",
    "length = 4",
    "length = 4294967299",
    "length = 'three'",
    "allow_zero = 2",
    "date = -1",
    "date = 9223372036854775807",
    "utc_offset = 86400",
    "elapsed = -1",
    "elapsed = 9223372036854775807",
    "outcome = 'won'",
    "outcome = 'other'",
    "sides = ''",
    "sides = replace(sides, '123=1,1', '123=1,0')",
    "sides = replace(sides, '456', '455')",
    "sides = replace(sides, '456', '450')",
    "sides = replace(sides, '123=1,1', '713=3,0')",
    "sides = replace(sides, '456=0,0', '713=3,0')",
    "sides = replace(sides, '||', '|123=0,0|')",
    "sides = replace(sides, '..|', '.?|')",
    "sides = sides || '00000000000'",
    "sides = sides || ' '",
    "sides = 'ppp' || substr(sides, 4), id = '0000' || substr(id, 5)",
    "sides = '||123=2,1|..........|0'",
    "sides = '||123=2,2|..........|0'",
    "sides = printf('%s\n%s\n%s\n%s\n%s', sides, sides, sides, sides, sides)",
};

static void break_games(StoreFixture *fixture, const char *breach)
{
    g_autoptr(NbGameState) given_up = sample_game("solo", "713", "123 456");
    g_autoptr(NbGameState) unfinished = sample_game("solo", "713", "123 456");
    g_autofree char *sql =
        g_strdup_printf("UPDATE OR REPLACE games SET %s WHERE id IN ('%s', '%s')", breach,
                        given_up->id, unfinished->id);

    given_up->outcome = NB_OUTCOME_GAVE_UP;
    store_fixture_win(fixture, 1);
    nb_store_save(fixture->store, given_up, FALSE);
    nb_store_save(fixture->store, unfinished, FALSE);
    store_fixture_quit(fixture);
    run_sql(fixture->path, sql);
    store_fixture_relaunch(fixture);
}

static void test_broken_games_are_skipped(StoreFixture *fixture)
{
    for (guint i = 0; i < G_N_ELEMENTS(breaches); i++) {
        g_autoptr(NbCareer) career = NULL;

        g_test_message("%s", breaches[i]);
        break_games(fixture, breaches[i]);
        assert_resumes(fixture->store, "solo", NULL);
        career = nb_career_new(fixture->store, "solo", (NbCounting){0}, NULL);
        g_assert_cmpuint(g_list_model_get_n_items(G_LIST_MODEL(career)), ==, i + 1);
        g_assert_cmpuint(nb_career_get_summary(career, 0)->games, ==, i + 1);
        g_assert_cmpuint(nb_career_count_skipped(career), ==, i);
    }
    g_assert_null(nb_store_get_set_aside_path(fixture->store));
}

static void test_finished_needs_a_guess_and_a_plain_mode(StoreFixture *fixture)
{
    store_fixture_win(fixture, 3);
    store_fixture_quit(fixture);
    run_sql(fixture->path, "UPDATE games SET mode = '=1+1' WHERE serial = 1;"
                           "UPDATE games SET sides = '|||..........|0' WHERE serial = 2");
    g_assert_cmpuint(count_career(fixture->path), ==, 1);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    store_fixture_add_test("/damage/truncated", test_truncated);
    store_fixture_add_test("/damage/never-overwritten", test_never_overwritten);
    store_fixture_add_test("/damage/foreign-schema", test_foreign_schema);
    store_fixture_add_test("/damage/found-late", test_damage_found_late);
    store_fixture_add_test("/damage/found-by-saving", test_damage_found_by_saving);
    store_fixture_add_test("/damage/reader-leaves-it", test_reader_leaves_damage);
    store_fixture_add_test("/damage/newer-format", test_newer_format);
    store_fixture_add_test("/damage/newer-format-in-log", test_newer_format_in_log);
    store_fixture_add_test("/damage/stray-companions", test_stray_companions);
    store_fixture_add_test("/damage/broken-games", test_broken_games_are_skipped);
    store_fixture_add_test("/damage/no-guess-or-odd-mode",
                           test_finished_needs_a_guess_and_a_plain_mode);
    return g_test_run();
}
