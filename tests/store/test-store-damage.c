/* Files and rows that are not what the store wrote. */
#include "store/desk.h"
#include "store/nb-career.h"

#include <glib/gstdio.h>

enum { PAGE_SIZE = 4096 };

static GBytes *new_sound_file(Desk *desk)
{
    desk_quit(desk);
    fill_career(desk->path, 200);
    return read_file(desk->path);
}

static void assert_file_is(const char *path, GBytes *expected)
{
    g_autoptr(GBytes) actual = read_file(path);

    g_assert_true(g_bytes_equal(actual, expected));
}

static void assert_set_aside(Desk *desk, GBytes *damaged)
{
    g_autoptr(NbGameState) game = NULL;

    desk_replace_file(desk, damaged);
    desk_relaunch(desk);
    assert_resumes(desk->store, "solo", NULL);
    g_assert_nonnull(nb_store_get_set_aside_path(desk->store));
    game = desk_play(desk, "solo", "713", "123");
    assert_file_is(nb_store_get_set_aside_path(desk->store), damaged);
    desk_relaunch(desk);
    assert_resumes(desk->store, "solo", game);
    g_assert_null(nb_store_get_set_aside_path(desk->store));
    g_assert_cmpuint(desk->troubles_told, ==, 0);
}

static void test_truncated(Desk *desk)
{
    g_autoptr(GBytes) sound = new_sound_file(desk);
    const gsize size = g_bytes_get_size(sound);
    const gsize cuts[] = {0,          1,       50, 100, PAGE_SIZE, size / 2, size - PAGE_SIZE,
                          size - 512, size - 1};

    for (gsize i = 0; i < G_N_ELEMENTS(cuts); i++) {
        g_autoptr(GBytes) cut = g_bytes_new_static(g_bytes_get_data(sound, NULL), cuts[i]);

        g_test_message("%zu bytes", cuts[i]);
        assert_set_aside(desk, cut);
    }
}

static void test_never_overwritten(Desk *desk)
{
    g_autoptr(GBytes) first = g_bytes_new_static("the first", 9);
    g_autoptr(GBytes) second = g_bytes_new_static("the second", 10);

    assert_set_aside(desk, first);
    assert_set_aside(desk, second);
    g_assert_true(folder_holds(desk->folder, "the first"));
}

static void test_foreign_schema(Desk *desk)
{
    static const char *const changes[] = {"PRAGMA application_id = 7", "PRAGMA user_version = 0",
                                          "DROP TABLE games",
                                          "ALTER TABLE games RENAME COLUMN sides TO other"};

    for (gsize i = 0; i < G_N_ELEMENTS(changes); i++) {
        g_autoptr(GBytes) foreign = NULL;

        desk_win(desk, 1);
        desk_quit(desk);
        run_sql(desk->path, changes[i]);
        foreign = read_file(desk->path);
        assert_set_aside(desk, foreign);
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

/* Only reading the whole career comes upon it, with this run's games in the file by then. */
static void test_damage_found_late(Desk *desk)
{
    g_autoptr(GBytes) sound = new_sound_file(desk);
    g_autoptr(GBytes) damaged = wipe_page_with(sound, "gave-up");
    g_autoptr(NbGameState) game = NULL;
    g_autoptr(GError) error = NULL;

    desk_replace_file(desk, damaged);
    desk_relaunch(desk);
    desk_win(desk, 2);
    game = desk_play(desk, "solo", "713", "123");
    g_assert_null(nb_store_get_set_aside_path(desk->store));
    g_assert_null(nb_career_new(desk->store, "solo", NULL, &error));
    g_assert_error(error, NB_STORE_ERROR, NB_STORE_ERROR_DAMAGED);
    g_assert_true(g_file_test(nb_store_get_set_aside_path(desk->store), G_FILE_TEST_EXISTS));
    g_main_context_iteration(NULL, TRUE);
    desk_relaunch(desk);
    assert_resumes(desk->store, "solo", game);
    g_assert_cmpuint(count_career(desk->path), ==, 2);
}

static void test_damage_found_by_saving(Desk *desk)
{
    g_autoptr(GBytes) damaged = g_bytes_new_static("not a database", 14);

    desk_replace_file(desk, damaged);
    desk_relaunch(desk);
    desk_win(desk, 1);
    assert_file_is(nb_store_get_set_aside_path(desk->store), damaged);
    g_assert_cmpuint(count_career(desk->path), ==, 1);
}

static void test_reader_leaves_damage(Desk *desk)
{
    g_autoptr(GBytes) damaged = g_bytes_new_static("not a database", 14);
    g_autoptr(NbStore) reader = nb_store_new_reader(desk->path);
    g_autoptr(GError) error = NULL;

    desk_replace_file(desk, damaged);
    g_assert_null(nb_career_new(reader, "solo", NULL, &error));
    g_assert_error(error, NB_STORE_ERROR, NB_STORE_ERROR_DAMAGED);
    assert_file_is(desk->path, damaged);
}

static void test_newer_format(Desk *desk)
{
    g_autofree char *log = g_strconcat(desk->path, "-wal", NULL);
    g_autoptr(GBytes) newer = NULL;

    desk_win(desk, 1);
    desk_relaunch(desk);
    run_sql(desk->path, "PRAGMA user_version = 2; PRAGMA journal_mode = WAL");
    newer = read_file(desk->path);
    assert_resumes(desk->store, "solo", NULL);
    desk_win(desk, 2);
    g_assert_false(nb_store_erase_career(desk->store, NULL));
    g_assert_error(nb_store_get_trouble(desk->store), NB_STORE_ERROR, NB_STORE_ERROR_NEWER);
    g_assert_cmpuint(desk->troubles_told, ==, 1);
    nb_store_close(desk->store);
    assert_file_is(desk->path, newer);
    g_assert_false(g_file_test(log, G_FILE_TEST_EXISTS));
}

static void test_newer_format_in_log(Desk *desk)
{
    g_autoptr(GBytes) newer = NULL;
    sqlite3 *db = NULL;

    desk_win(desk, 1);
    desk_relaunch(desk);
    db = nb_sql_open(desk->path, SQLITE_OPEN_READWRITE, NULL);
    g_assert_true(nb_sql_run(db, "PRAGMA journal_mode = WAL; PRAGMA user_version = 2", NULL));
    sqlite3_close(db);
    newer = read_file(desk->path);
    desk_win(desk, 1);
    g_assert_error(nb_store_get_trouble(desk->store), NB_STORE_ERROR, NB_STORE_ERROR_NEWER);
    nb_store_close(desk->store);
    assert_file_is(desk->path, newer);
}

static void test_stray_companions(Desk *desk)
{
    g_autofree char *lock = g_strconcat(desk->path, "-lock", NULL);

    desk_win(desk, 2);
    desk_relaunch(desk);
    g_assert_true(g_file_set_contents(lock, "scribble", -1, NULL));
    desk_win(desk, 1);
    g_assert_cmpuint(count_career(desk->path), ==, 3);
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

static void break_games(Desk *desk, const char *breach)
{
    g_autoptr(NbGameState) given_up = sample_game("solo", "713", "123 456");
    g_autoptr(NbGameState) unfinished = sample_game("solo", "713", "123 456");
    g_autofree char *sql =
        g_strdup_printf("UPDATE OR REPLACE games SET %s WHERE id IN ('%s', '%s')", breach,
                        given_up->id, unfinished->id);

    given_up->outcome = NB_OUTCOME_GAVE_UP;
    desk_win(desk, 1);
    nb_store_save(desk->store, given_up, FALSE);
    nb_store_save(desk->store, unfinished, FALSE);
    desk_relaunch(desk);
    run_sql(desk->path, sql);
}

static void test_broken_games_are_skipped(Desk *desk)
{
    for (guint i = 0; i < G_N_ELEMENTS(breaches); i++) {
        g_autoptr(NbCareer) career = NULL;

        g_test_message("%s", breaches[i]);
        break_games(desk, breaches[i]);
        assert_resumes(desk->store, "solo", NULL);
        career = nb_career_new(desk->store, "solo", NULL, NULL);
        g_assert_cmpuint(g_list_model_get_n_items(G_LIST_MODEL(career)), ==, i + 1);
        g_assert_cmpuint(nb_career_get_summary(career, 0)->games, ==, i + 1);
        g_assert_cmpuint(nb_career_count_skipped(career), ==, i);
    }
    g_assert_null(nb_store_get_set_aside_path(desk->store));
}

static void test_finished_needs_a_guess_and_a_plain_mode(Desk *desk)
{
    desk_win(desk, 3);
    desk_quit(desk);
    run_sql(desk->path, "UPDATE games SET mode = '=1+1' WHERE serial = 1;"
                        "UPDATE games SET sides = '|||..........|0' WHERE serial = 2");
    g_assert_cmpuint(count_career(desk->path), ==, 1);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    desk_add_test("/damage/truncated", test_truncated);
    desk_add_test("/damage/never-overwritten", test_never_overwritten);
    desk_add_test("/damage/foreign-schema", test_foreign_schema);
    desk_add_test("/damage/found-late", test_damage_found_late);
    desk_add_test("/damage/found-by-saving", test_damage_found_by_saving);
    desk_add_test("/damage/reader-leaves-it", test_reader_leaves_damage);
    desk_add_test("/damage/newer-format", test_newer_format);
    desk_add_test("/damage/newer-format-in-log", test_newer_format_in_log);
    desk_add_test("/damage/stray-companions", test_stray_companions);
    desk_add_test("/damage/broken-games", test_broken_games_are_skipped);
    desk_add_test("/damage/no-guess-or-odd-mode", test_finished_needs_a_guess_and_a_plain_mode);
    return g_test_run();
}
