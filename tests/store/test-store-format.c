/* The fixture of each format, and the way from each to the present one. */
#include "store/nb-format.h"
#include "store/store-fixture.h"

#include <unistd.h>

enum { FINISHED_SHAPES = 6, VERSION_AT = 60 };

typedef struct {
    const char *path;
    GPtrArray *(*list_games)(void);
    gboolean has_progress;
} Format;

static const Format formats[] = {
    {FORMAT_1_FIXTURE, sample_every_shape, FALSE},
    {FORMAT_2_FIXTURE, sample_second_format, FALSE},
    {FORMAT_3_FIXTURE, sample_third_format, TRUE},
};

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

static gint64 read_version(const char *path)
{
    g_autoptr(sqlite3) db = nb_sql_open(path, SQLITE_OPEN_READWRITE, NULL);

    return nb_format_read_version(db);
}

static void assert_is_whole(NbStore *store, const char *path, const Format *format)
{
    g_autoptr(GPtrArray) games = format->list_games();
    g_autoptr(GPtrArray) remembered = nb_store_recall(store, "remembering");
    g_autoptr(NbProgress) progress = nb_progress_new();

    if (format->has_progress) {
        sample_progress(progress);
    }
    assert_holds(store, path, games);
    assert_same_progress(store, progress);
    g_assert_cmpuint(remembered->len, ==, 1);
}

static void test_every_shape(StoreFixture *fixture)
{
    g_autoptr(GPtrArray) games = sample_third_format();

    nb_store_set_keeps_career(fixture->store, TRUE);
    sample_progress(nb_store_get_progress(fixture->store));
    for (guint i = 0; i < games->len; i++) {
        nb_store_save(fixture->store, games->pdata[i], i == 3);
    }
    store_fixture_relaunch(fixture);
    assert_is_whole(fixture->store, fixture->path, &formats[2]);
}

static void test_writing_upgrades(StoreFixture *fixture)
{
    for (gsize i = 0; i < G_N_ELEMENTS(formats); i++) {
        use_fixture(fixture, formats[i].path);
        nb_game_state_free(store_fixture_play(fixture, "other", "713", "123"));
        store_fixture_relaunch(fixture);
        g_assert_cmpint(read_version(fixture->path), ==, 3);
        assert_is_whole(fixture->store, fixture->path, &formats[i]);
        g_assert_null(nb_store_get_set_aside_path(fixture->store));
    }
}

static void test_reading_upgrades_nothing(StoreFixture *fixture)
{
    for (gsize i = 0; i < G_N_ELEMENTS(formats); i++) {
        g_autoptr(GBytes) before = read_file(formats[i].path);

        use_fixture(fixture, formats[i].path);
        assert_is_whole(fixture->store, fixture->path, &formats[i]);
        store_fixture_quit(fixture);
        assert_file_is(fixture->path, before);
    }
}

/* Each bit of the four bytes, which raises the version or lowers it. */
static void flip_version(StoreFixture *fixture, const Format *format)
{
    g_autoptr(GBytes) sound = read_file(format->path);

    for (guint bit = 0; bit < 32; bit++) {
        g_autoptr(GBytes) flipped = flip_bits(sound, VERSION_AT + bit / 8, 1 << bit % 8);

        store_fixture_replace_file(fixture, flipped);
        store_fixture_relaunch(fixture);
        g_assert_no_error(nb_store_get_trouble(fixture->store));
        g_assert_nonnull(nb_store_get_set_aside_path(fixture->store));
        assert_file_is(nb_store_get_set_aside_path(fixture->store), flipped);
        assert_is_whole(fixture->store, fixture->path, format);
    }
}

static void test_flipped_version_is_damage(StoreFixture *fixture)
{
    for (gsize i = 0; i < G_N_ELEMENTS(formats); i++) {
        flip_version(fixture, &formats[i]);
    }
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

static void upgrade(StoreFixture *fixture)
{
    store_fixture_note(fixture, "with", "the game");
    nb_game_state_free(store_fixture_play(fixture, "other", "713", "123"));
}

/* The progress and the game that brought the upgrade about are both there, or neither. */
static void check_upgrade(StoreFixture *fixture, const Format *format)
{
    g_autoptr(GPtrArray) other = nb_store_recall(fixture->store, "other");

    g_assert_cmpuint(other->len, ==,
                     nb_progress_get(nb_store_get_progress(fixture->store), "", "with") != NULL);
    store_fixture_note(fixture, "with", NULL);
    assert_is_whole(fixture->store, fixture->path, format);
    nb_game_state_free(store_fixture_play(fixture, "other", "713", "456"));
    g_assert_no_error(nb_store_get_trouble(fixture->store));
    assert_is_whole(fixture->store, fixture->path, format);
}

static gboolean kill_upgrade(const Format *format, guint write, gboolean has_log)
{
    StoreFixture fixture;
    gboolean was_killed = FALSE;

    store_fixture_set_up(&fixture);
    use_fixture(&fixture, format->path);
    was_killed = kill_at_write(&fixture, upgrade, write, has_log);
    g_assert_cmpuint(count_career(fixture.path), ==, FINISHED_SHAPES);
    store_fixture_relaunch(&fixture);
    g_assert_null(nb_store_get_set_aside_path(fixture.store));
    check_upgrade(&fixture, format);
    store_fixture_tear_down(&fixture);
    return was_killed;
}

static void test_killed_at_every_write(void)
{
    for (guint i = 0; i < 4; i++) {
        guint write = 0;

        while (kill_upgrade(&formats[i / 2], write, i % 2 == 0)) {
            write++;
        }
        g_test_message("format %u: killed at each of %u writes", i / 2 + 1, write);
        g_assert_cmpuint(write, >, 20);
    }
}

/* In place of the C library's: a kill loses nothing unsynced, and 200 of them would wait long. */
int fsync(G_GNUC_UNUSED int fd)
{
    return 0;
}

int fdatasync(G_GNUC_UNUSED int fildes)
{
    return 0;
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    store_fixture_add_test("/format/every-shape", test_every_shape);
    store_fixture_add_test("/format/writing-upgrades", test_writing_upgrades);
    store_fixture_add_test("/format/reading-upgrades-nothing", test_reading_upgrades_nothing);
    store_fixture_add_test("/format/flipped-version", test_flipped_version_is_damage);
    store_fixture_add_test("/format/upgrade/broken-game", test_upgrade_keeps_a_broken_game);
    g_test_add_func("/format/upgrade/killed", test_killed_at_every_write);
    return g_test_run();
}
