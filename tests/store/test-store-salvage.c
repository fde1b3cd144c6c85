/* Damage is noticed, and every game that it spared is saved. With "-m thorough" every byte of a
 * file is flipped, and not a sample. */
#include "modes/nb-record-words.h"
#include "store/nb-career.h"
#include "store/nb-csv.h"
#include "store/nb-format.h"
#include "store/store-fixture.h"

enum { PAGE = NB_FORMAT_PAGE_SIZE, SMALL_CAREER = 8, SAMPLE_STEP = 5 };

/* NULL after a failure. */
static char *dup_csv(NbStore *store)
{
    g_autoptr(NbCareerReader) reader = nb_career_reader_new(store);
    g_autoptr(GPtrArray) records = nb_career_reader_read(reader, NULL);

    if (records == NULL) {
        return NULL;
    }
    return nb_csv_dup_rows(records, nb_record_words_label);
}

static void write_flipped(const char *path, GBytes *sound, gsize at, guint8 bits)
{
    guint8 *data = g_memdup2(g_bytes_get_data(sound, NULL), g_bytes_get_size(sound));
    g_autoptr(GBytes) flipped = g_bytes_new_take(data, g_bytes_get_size(sound));

    data[at] ^= bits;
    write_file(path, flipped);
}

static gboolean has_same_id(NbRecord *a, NbRecord *b)
{
    return g_str_equal(nb_record_get_game(a)->id, nb_record_get_game(b)->id);
}

static void assert_loses_one_at_most(const char *path, GPtrArray *all)
{
    g_autoptr(NbStore) store = nb_store_new_salvager(path);
    g_autoptr(NbCareerReader) reader = nb_career_reader_new(store);
    g_autoptr(GPtrArray) saved = nb_career_reader_read(reader, NULL);
    guint index = 0;

    g_assert_cmpuint(saved->len + 1, >=, all->len);
    for (guint i = 0; i < saved->len; i++) {
        g_assert_true(g_ptr_array_find_with_equal_func(all, saved->pdata[i],
                                                       (GEqualFunc)has_same_id, &index));
        assert_same_game(nb_record_get_game(saved->pdata[i]),
                         nb_record_get_game(all->pdata[index]));
    }
}

/* The career page reads without checking the whole file first. */
static void assert_page_is_whole_or_fails(const char *path)
{
    g_autoptr(NbStore) store = nb_store_new_reader(path);
    g_autoptr(NbCareer) career = nb_career_new(store, "solo", (NbCounting){0}, NULL);

    if (career != NULL) {
        g_assert_cmpuint(g_list_model_get_n_items(G_LIST_MODEL(career)), ==, SMALL_CAREER);
    }
}

/* Returns whether the damage was noticed. */
static gboolean check_flipped(const char *path, const char *sound_csv, GPtrArray *all)
{
    g_autoptr(NbStore) store = nb_store_new_reader(path);
    g_autoptr(GError) error = NULL;
    g_autofree char *csv = NULL;

    assert_page_is_whole_or_fails(path);
    if (nb_store_verify(store, &error)) {
        csv = dup_csv(store);
        g_assert_cmpstr(csv, ==, sound_csv);
        return FALSE;
    }
    if (error->code != NB_STORE_ERROR_NEWER) {
        g_assert_error(error, NB_STORE_ERROR, NB_STORE_ERROR_DAMAGED);
    }
    assert_loses_one_at_most(path, all);
    return TRUE;
}

/* Most of the file is unused, and so zero. The headers are short, and so all tried. */
static gboolean is_tried(GBytes *sound, gsize at)
{
    const guint8 *data = g_bytes_get_data(sound, NULL);

    return g_test_thorough() || at < 108 || at % PAGE < 10 ||
           (data[at] != 0 && at % SAMPLE_STEP == 0);
}

static void flip_bytes(StoreFixture *fixture, GBytes *sound, guint8 bits)
{
    g_autoptr(GPtrArray) all = read_career(fixture->path);
    g_autofree char *csv = nb_csv_dup_rows(all, nb_record_words_label);
    guint tried = 0;
    guint noticed = 0;

    for (gsize at = 0; at < g_bytes_get_size(sound); at++) {
        if (is_tried(sound, at)) {
            write_flipped(fixture->path, sound, at, bits);
            noticed += (guint)check_flipped(fixture->path, csv, all);
            tried++;
        }
    }
    write_file(fixture->path, sound);
    g_test_message("XOR %#x: %u bytes, %u noticed, the rest harmless", bits, tried, noticed);
    g_assert_cmpuint(noticed, >, 300);
}

static void test_flipped_bytes(StoreFixture *fixture)
{
    g_autoptr(GBytes) sound = NULL;

    g_random_set_seed(1);
    fill_career(fixture->path, SMALL_CAREER);
    sound = read_file(fixture->path);
    flip_bytes(fixture, sound, 0x01);
    if (g_test_thorough()) {
        flip_bytes(fixture, sound, 0xff);
    }
}

static void assert_same_career(const char *path, const GPtrArray *expected)
{
    g_autoptr(GPtrArray) career = read_career(path);

    g_assert_cmpuint(career->len, ==, expected->len);
    for (guint i = 0; i < career->len; i++) {
        assert_same_game(nb_record_get_game(career->pdata[i]),
                         nb_record_get_game(expected->pdata[i]));
    }
}

static void salvage_whole(StoreFixture *fixture, const GPtrArray *career, guint games)
{
    g_autoptr(GBytes) damaged = read_file(fixture->path);

    store_fixture_relaunch(fixture);
    g_assert_false(nb_store_verify(fixture->store, NULL));
    g_assert_cmpuint(nb_store_count_salvaged(fixture->store), ==, games);
    assert_file_is(nb_store_get_set_aside_path(fixture->store), damaged);
    g_assert_true(nb_store_verify(fixture->store, NULL));
    store_fixture_quit(fixture);
    assert_same_career(fixture->path, career);
}

/* The long game runs over several pages. */
static void test_every_page_header(StoreFixture *fixture)
{
    g_autoptr(NbGameState) long_game = sample_long_game(1000);
    g_autoptr(GPtrArray) career = NULL;
    g_autoptr(GBytes) sound = NULL;

    fill_career(fixture->path, 100);
    nb_store_set_keeps_career(fixture->store, TRUE);
    nb_store_save(fixture->store, long_game, FALSE);
    nb_game_state_free(store_fixture_play(fixture, "solo", "713", "123"));
    store_fixture_quit(fixture);
    career = read_career(fixture->path);
    sound = read_file(fixture->path);
    for (gsize at = 0; at < g_bytes_get_size(sound); at += PAGE) {
        if (((const guint8 *)g_bytes_get_data(sound, NULL))[at] != 0) {
            write_flipped(fixture->path, sound, at, 0xff);
            salvage_whole(fixture, career, 102);
        }
    }
}

static void test_first_format(StoreFixture *fixture)
{
    g_autoptr(GBytes) sound = read_file(FORMAT_1_FIXTURE);
    g_autoptr(GPtrArray) career = read_career(FORMAT_1_FIXTURE);

    store_fixture_replace_file(fixture, sound);
    write_flipped(fixture->path, sound, PAGE, 0xff);
    salvage_whole(fixture, career, 10);
}

static void notice_in_career(StoreFixture *fixture, const char *change)
{
    g_autoptr(NbCareer) career = NULL;

    store_fixture_win(fixture, 3);
    store_fixture_relaunch(fixture);
    run_bare_sql(fixture->path, change);
    career = nb_career_new(fixture->store, "solo", (NbCounting){0}, NULL);
    g_assert_cmpuint(nb_store_count_salvaged(fixture->store), ==, 2);
    g_assert_cmpuint(g_list_model_get_n_items(G_LIST_MODEL(career)), ==, 2);
}

static void test_lost_row(StoreFixture *fixture)
{
    notice_in_career(fixture, "DELETE FROM games WHERE serial = 3");
}

static void test_changed_date(StoreFixture *fixture)
{
    notice_in_career(fixture, "UPDATE games SET date = date + 1 WHERE serial = 1");
}

static void test_lost_unfinished_game(StoreFixture *fixture)
{
    nb_game_state_free(store_fixture_play(fixture, "solo", "713", "123"));
    store_fixture_relaunch(fixture);
    run_bare_sql(fixture->path, "DELETE FROM games");
    assert_resumes(fixture->store, "solo", NULL);
    g_assert_nonnull(nb_store_get_set_aside_path(fixture->store));
}

/* Saving sets only some columns, and a new checksum must not vouch for the others. */
static void test_saving_over_damage(StoreFixture *fixture)
{
    g_autoptr(NbGameState) game = store_fixture_play(fixture, "solo", "713", "123");

    run_bare_sql(fixture->path, "UPDATE games SET date = date + 1");
    game->elapsed += G_TIME_SPAN_SECOND;
    nb_store_save(fixture->store, game, FALSE);
    g_assert_nonnull(nb_store_get_set_aside_path(fixture->store));
    store_fixture_relaunch(fixture);
    assert_resumes(fixture->store, "solo", game);
}

static void test_erased_games_stay_erased(StoreFixture *fixture)
{
    store_fixture_win(fixture, 50);
    g_assert_true(nb_store_erase(fixture->store, NB_ERASE_GAMES, NULL));
    store_fixture_win(fixture, 1);
    run_bare_sql(fixture->path, "DELETE FROM tallies");
    g_assert_false(nb_store_verify(fixture->store, NULL));
    g_assert_cmpuint(nb_store_count_salvaged(fixture->store), ==, 1);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    store_fixture_add_test("/salvage/flipped-bytes", test_flipped_bytes);
    store_fixture_add_test("/salvage/every-page-header", test_every_page_header);
    store_fixture_add_test("/salvage/first-format", test_first_format);
    store_fixture_add_test("/salvage/lost-row", test_lost_row);
    store_fixture_add_test("/salvage/changed-date", test_changed_date);
    store_fixture_add_test("/salvage/lost-unfinished-game", test_lost_unfinished_game);
    store_fixture_add_test("/salvage/saving-over-damage", test_saving_over_damage);
    store_fixture_add_test("/salvage/erased-games-stay-erased", test_erased_games_stay_erased);
    return g_test_run();
}
