/* `number-baseball-cli records`, as a shell runs it. */
#include "store/store-fixture.h"
#include "support/programs.h"

#include <glib/gstdio.h>

/* Moves the fixture's store to where the program looks for it. */
static void use_data_folder(StoreFixture *fixture)
{
    g_free(fixture->path);
    fixture->path = g_build_filename(fixture->folder, "number-baseball", "games.sqlite", NULL);
    store_fixture_relaunch(fixture);
}

static Run run_records(const StoreFixture *fixture, const char *option)
{
    g_autofree char *data_home = g_strconcat("XDG_DATA_HOME=", fixture->folder, NULL);

    return run_program(WORDS(CLI_PATH, "records", option), WORDS(data_home), "", -1);
}

static void test_no_file_makes_none(StoreFixture *fixture)
{
    g_auto(Run) summary = run_records(fixture, NULL);
    g_auto(Run) csv = run_records(fixture, "--csv");
    g_autofree char *folder = g_build_filename(fixture->folder, "number-baseball", NULL);

    g_assert_cmpint(summary.status + csv.status, ==, 0);
    assert_contains(summary.out, "아직 통산 기록이 없습니다.");
    g_assert_true(g_str_has_prefix(csv.out, "\xef\xbb\xbf"));
    g_assert_cmpstr(strchr(csv.out, '\r'), ==, "\r\n");
    g_assert_false(g_file_test(folder, G_FILE_TEST_EXISTS));
}

static void test_reads_beside_an_open_window(StoreFixture *fixture)
{
    g_auto(Run) summary = {0};
    g_auto(Run) csv = {0};

    use_data_folder(fixture);
    store_fixture_win(fixture, 2);
    nb_game_state_free(store_fixture_play(fixture, "evasive", "0123", "0123"));
    summary = run_records(fixture, "--lang=en");
    csv = run_records(fixture, "--csv");
    assert_contains(summary.out, "Solo · 3 digits\n  2 games · 2 wins · mean 2.00 (par 4.64) · ");
    assert_contains(summary.out, "4 digits with 0\n  1 game · 1 win · mean 1.00 · fewest 1");
    assert_contains(csv.out, ",4,1,승리,0 1 2 3,1,0,0,0 1 2 3 (0B 4S),0,\r\n");
    g_assert_cmpstr(summary.err, ==, "");
}

static void plant(const StoreFixture *fixture, const char *mode, const char *text,
                  gboolean is_practice)
{
    g_autoptr(NbGameState) game = sample_game(mode, "423", "423");

    g_free(game->mode_text);
    game->mode_text = g_strdup(text);
    game->is_practice = is_practice;
    plant_game(fixture->path, game);
}

/* The first release left a later try at a day unmarked. */
static void test_csv_tells_practice_and_level(StoreFixture *fixture)
{
    g_auto(Run) csv = {0};

    use_data_folder(fixture);
    plant(fixture, "daily", "2026-12-25", FALSE);
    plant(fixture, "daily", "2026-12-25", FALSE);
    plant(fixture, "daily", "2026-12-24", FALSE);
    plant(fixture, "solo", "", TRUE);
    plant(fixture, "puzzle", "hard", FALSE);
    csv = run_records(fixture, "--csv");
    g_assert_true(g_pattern_match_simple(
        "*,연습,단계\r\n*),0,\r\n*),1,\r\n*),0,\r\n*),1,\r\n*),0,어려움\r\n", csv.out));
}

static guint count_files(const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    guint count = 0;

    while (g_dir_read_name(dir) != NULL) {
        count++;
    }
    return count;
}

static Run run_after(StoreFixture *fixture, const char *script, const char *option)
{
    g_autoptr(GBytes) before = NULL;
    g_autoptr(GBytes) after = NULL;
    guint files = 0;
    Run run;

    use_data_folder(fixture);
    store_fixture_win(fixture, 3);
    store_fixture_quit(fixture);
    run_bare_sql(fixture->path, script);
    before = read_file(fixture->path);
    files = count_files(fixture->path);
    run = run_records(fixture, option);
    after = read_file(fixture->path);
    g_assert_true(g_bytes_equal(before, after));
    g_assert_cmpuint(count_files(fixture->path), ==, files);
    return run;
}

static void test_skipped_games_are_named(StoreFixture *fixture)
{
    g_auto(Run) run = {0};

    use_data_folder(fixture);
    store_fixture_win(fixture, 3);
    run_sql(fixture->path, "UPDATE games SET length = 9 WHERE serial = 1");
    run = run_records(fixture, "--csv");
    g_assert_cmpint(run.status, ==, 0);
    assert_contains(run.err, "1개");
}

static void test_a_damaged_file_stays(StoreFixture *fixture)
{
    g_auto(Run) run = run_after(fixture, "PRAGMA secure_delete = ON; DROP TABLE games", "--csv");

    g_assert_cmpint(run.status, ==, 1);
    g_assert_cmpstr(run.out, ==, "");
    assert_contains(run.err, fixture->path);
    assert_contains(run.err, "손상");
}

static void test_sound_games_are_shown(StoreFixture *fixture)
{
    g_auto(Run) run = run_after(fixture, "UPDATE games SET date = 1 WHERE serial = 1", "--csv");

    g_assert_cmpint(run.status, ==, 1);
    assert_contains(run.err, "온전한 게임만");
    assert_contains(run.out, "\r\n2,2026-");
    g_assert_null(strstr(run.out, "\r\n3,"));
}

static void test_relative_data_folder_is_ignored(StoreFixture *fixture)
{
    g_autofree char *home = g_strconcat("HOME=", fixture->root, NULL);
    g_autofree char *path =
        g_build_filename(fixture->root, ".local/share/number-baseball/games.sqlite", NULL);
    g_autofree char *out = NULL;

    fill_career(path, 1);
    out = read_output(WORDS(CLI_PATH, "records", "--lang=en"), WORDS(home, "XDG_DATA_HOME=data"));
    assert_contains(out, "1 game");
}

static void test_a_newer_file_is_refused(StoreFixture *fixture)
{
    g_auto(Run) run = run_after(fixture, MAKE_NEWER, "--lang=en");

    g_assert_cmpint(run.status, ==, 1);
    assert_contains(run.err, "newer version");
}

static void test_rules_are_no_filter(StoreFixture *fixture)
{
    g_auto(Run) run = run_records(fixture, "--digits=4");

    g_assert_cmpint(run.status, ==, 2);
    assert_contains(run.err, "--digits");
}

static void test_a_full_disk_fails_the_csv(void)
{
    g_auto(Run) run =
        run_program(WORDS("/bin/sh", "-c", "\"$0\" records --csv >/dev/full", CLI_PATH),
                    WORDS("XDG_DATA_HOME=/nonexistent"), "", -1);

    g_assert_cmpint(run.status, ==, 1);
    g_assert_cmpstr(run.err, !=, "");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    store_fixture_add_test("/records/csv-tells-practice-and-level",
                           test_csv_tells_practice_and_level);
    store_fixture_add_test("/records/no-file-makes-none", test_no_file_makes_none);
    store_fixture_add_test("/records/reads-beside-an-open-window",
                           test_reads_beside_an_open_window);
    store_fixture_add_test("/records/skipped-games-are-named", test_skipped_games_are_named);
    store_fixture_add_test("/records/a-damaged-file-stays", test_a_damaged_file_stays);
    store_fixture_add_test("/records/sound-games-are-shown", test_sound_games_are_shown);
    store_fixture_add_test("/records/relative-data-folder", test_relative_data_folder_is_ignored);
    store_fixture_add_test("/records/a-newer-file-is-refused", test_a_newer_file_is_refused);
    store_fixture_add_test("/records/rules-are-no-filter", test_rules_are_no_filter);
    g_test_add_func("/records/a-full-disk-fails-the-csv", test_a_full_disk_fails_the_csv);
    return g_test_run();
}
