/* Damage is noticed, and all that it spared is saved. With "-m thorough" every byte of a
 * file is flipped, and not a sample. */
#include "modes/nb-record-words.h"
#include "store/nb-career.h"
#include "store/nb-csv.h"
#include "store/nb-format.h"
#include "store/store-fixture.h"

enum { PAGE = NB_FORMAT_PAGE_SIZE, SMALL_CAREER = 8, SAMPLE_STEP = 5 };

/* In a new file. The count is followed by the start of the page's content. */
enum { FIRST_PROGRESS_PAGE = 7, CELL_COUNT_AT = 3 };

/* NULL after a failure. */
static char *dup_csv(NbStore *store)
{
    g_auto(NbCsv) csv = nb_csv_open(store, nb_record_words_label);
    g_autoptr(GString) text = g_string_new(NULL);

    if (!nb_csv_read(&csv, text, NULL)) {
        return NULL;
    }
    return g_strdup(text->str);
}

static char *dup_csv_of_file(const char *path)
{
    g_autoptr(NbStore) store = nb_store_new_reader(path);

    return dup_csv(store);
}

static void write_flipped(const char *path, GBytes *sound, gsize at, guint8 bits)
{
    g_autoptr(GBytes) flipped = flip_bits(sound, at, bits);

    write_file(path, flipped);
}

static gboolean has_same_id(NbRecord *a, NbRecord *b)
{
    return g_str_equal(nb_record_get_game(a)->id, nb_record_get_game(b)->id);
}

typedef struct {
    GPtrArray *records;
    char *csv;
    NbProgress *progress;
} Truth;

/* No key has a value that it once had, or has come back. */
static guint count_lost_keys(NbStore *store, const NbProgress *truth)
{
    g_auto(GStrv) all = nb_progress_list(truth, "");
    g_auto(GStrv) saved = NULL;

    g_assert_true(nb_store_load(store, NULL));
    saved = nb_progress_list(nb_store_get_progress(store), "");
    for (char **key = saved; *key != NULL; key++) {
        g_assert_cmpstr(nb_progress_get(nb_store_get_progress(store), "", *key), ==,
                        nb_progress_get(truth, "", *key));
    }
    return g_strv_length(all) - g_strv_length(saved);
}

static void assert_loses_one_at_most(const char *path, const Truth *truth)
{
    g_autoptr(NbStore) store = nb_store_new_salvager(path);
    g_autoptr(NbCareerReader) reader = nb_career_reader_new(store);
    g_autoptr(GPtrArray) saved = nb_career_reader_read(reader, NULL);
    GPtrArray *all = truth->records;
    guint index = 0;

    g_assert_cmpuint(all->len - saved->len + count_lost_keys(store, truth->progress), <=, 1);
    for (guint i = 0; i < saved->len; i++) {
        g_assert_true(g_ptr_array_find_with_equal_func(all, saved->pdata[i],
                                                       (GEqualFunc)has_same_id, &index));
        assert_same_game(nb_record_get_game(saved->pdata[i]),
                         nb_record_get_game(all->pdata[index]));
    }
}

/* A launch and the career page read without checking the whole file first. */
static void assert_window_has_all_or_fails(const char *path, const Truth *truth)
{
    g_autoptr(NbStore) store = nb_store_new_reader(path);
    g_autoptr(NbCareer) career = nb_career_new(store, "solo", (NbCounting){0}, NULL);

    if (career != NULL) {
        g_assert_cmpuint(g_list_model_get_n_items(G_LIST_MODEL(career)), ==, SMALL_CAREER);
    }
    if (nb_store_load(store, NULL)) {
        assert_same_progress(store, truth->progress);
    }
}

/* Returns whether the damage was noticed. */
static gboolean check_flipped(const char *path, const Truth *truth)
{
    g_autoptr(NbStore) store = nb_store_new_reader(path);
    g_autoptr(GError) error = NULL;
    g_autofree char *csv = NULL;

    assert_window_has_all_or_fails(path, truth);
    if (nb_store_verify(store, &error)) {
        csv = dup_csv(store);
        g_assert_cmpstr(csv, ==, truth->csv);
        g_assert_cmpuint(count_lost_keys(store, truth->progress), ==, 0);
        return FALSE;
    }
    g_assert_error(error, NB_STORE_ERROR, NB_STORE_ERROR_DAMAGED);
    assert_loses_one_at_most(path, truth);
    return TRUE;
}

/* Most of the file is unused, and so zero. The headers are short, and so all tried. */
static gboolean is_tried(GBytes *sound, gsize at)
{
    const guint8 *data = g_bytes_get_data(sound, NULL);

    return g_test_thorough() || at < 108 || at % PAGE < 10 ||
           (data[at] != 0 && at % SAMPLE_STEP == 0);
}

static void flip_bytes(StoreFixture *fixture, GBytes *sound, guint8 bits, NbProgress *progress)
{
    g_autoptr(GPtrArray) all = read_career(fixture->path);
    g_autofree char *csv = dup_csv_of_file(fixture->path);
    guint tried = 0;
    guint noticed = 0;

    for (gsize at = 0; at < g_bytes_get_size(sound); at++) {
        if (is_tried(sound, at)) {
            write_flipped(fixture->path, sound, at, bits);
            noticed += (guint)check_flipped(fixture->path, &(Truth){all, csv, progress});
            tried++;
        }
    }
    write_file(fixture->path, sound);
    g_test_message("XOR %#x: %u bytes, %u noticed, the rest harmless", bits, tried, noticed);
    g_assert_cmpuint(noticed, >, 300);
}

static void test_flipped_bytes(StoreFixture *fixture)
{
    NbProgress *progress = nb_store_get_progress(fixture->store);
    g_autoptr(NbProgress) truth = g_object_ref(progress);
    g_autoptr(GBytes) sound = NULL;

    g_random_set_seed(1);
    fill_career(fixture->path, SMALL_CAREER);
    for (guint i = 0; i < 12; i++) {
        nb_progress_set_number(progress, "key/", (char[]){(char)('a' + i % 7), '\0'}, i);
        nb_store_flush(fixture->store);
    }
    store_fixture_note(fixture, "key/b", NULL);
    nb_store_close(fixture->store);
    sound = read_file(fixture->path);
    flip_bytes(fixture, sound, 0x01, truth);
    if (g_test_thorough()) {
        flip_bytes(fixture, sound, 0xff, truth);
    }
}

/* Rows that move between pages leave copies behind, which a damaged page header takes in. */
static void test_old_values_never_come_back(StoreFixture *fixture)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(2);
    g_autoptr(NbProgress) truth = nb_progress_new();
    g_autoptr(GBytes) sound = NULL;

    for (guint i = 0; i < 5; i++) {
        store_fixture_churn(fixture, rand, truth);
    }
    store_fixture_quit(fixture);
    sound = read_file(fixture->path);
    for (gsize at = (gsize)FIRST_PROGRESS_PAGE * PAGE; at < g_bytes_get_size(sound); at += PAGE) {
        for (guint bit = 0; bit < 4 * 8; bit++) {
            g_autoptr(NbStore) store = nb_store_new_salvager(fixture->path);

            write_flipped(fixture->path, sound, at + CELL_COUNT_AT + bit / 8, 1 << bit % 8);
            g_assert_cmpuint(count_lost_keys(store, truth), ==, 0);
        }
    }
}

/* The log holds the value twice, and the file once more. */
static void test_no_old_value_stands_in(StoreFixture *fixture)
{
    g_autoptr(NbStore) salvager = nb_store_new_salvager(fixture->path);

    store_fixture_note(fixture, "removed", "old");
    store_fixture_note(fixture, "spoilt", "old");
    store_fixture_note(fixture, "sound", "old");
    nb_store_close(fixture->store);
    store_fixture_relaunch(fixture);
    store_fixture_note(fixture, "sound", "new");
    store_fixture_note(fixture, "spoilt", "newer");
    nb_store_flush(fixture->store);
    store_fixture_note(fixture, "removed", NULL);
    store_fixture_note(fixture, "spoilt", "newest");
    nb_store_flush(fixture->store);
    run_bare_sql(fixture->path,
                 "UPDATE progress SET value = 'junk', checksum = 1 WHERE key = 'spoilt'");
    g_assert_true(nb_store_load(salvager, NULL));
    assert_progress(salvager, "sound=new;");
}

static void lose_progress(StoreFixture *fixture, gboolean during_play, const char *left)
{
    store_fixture_note(fixture, "a", "1");
    store_fixture_note(fixture, "b", "2");
    nb_store_close(fixture->store);
    store_fixture_relaunch(fixture);
    run_bare_sql(fixture->path, "DELETE FROM progress WHERE key = 'a'");
    if (!during_play) {
        store_fixture_relaunch(fixture);
    }
    store_fixture_note(fixture, "c", "3");
    nb_store_flush(fixture->store);
    g_assert_nonnull(nb_store_get_set_aside_path(fixture->store));
    store_fixture_relaunch(fixture);
    assert_progress(fixture->store, left);
}

static void test_lost_progress(StoreFixture *fixture)
{
    lose_progress(fixture, FALSE, "b=2;c=3;");
    lose_progress(fixture, TRUE, "a=1;b=2;c=3;");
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
    nb_store_verify(fixture->store, NULL);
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
    store_fixture_quit(fixture);
    run_bare_sql(fixture->path, "DELETE FROM games");
    store_fixture_relaunch(fixture);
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

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    store_fixture_add_test("/salvage/flipped-bytes", test_flipped_bytes);
    store_fixture_add_test("/salvage/progress/old-copies", test_old_values_never_come_back);
    store_fixture_add_test("/salvage/progress/old-pages", test_no_old_value_stands_in);
    store_fixture_add_test("/salvage/progress/lost-row", test_lost_progress);
    store_fixture_add_test("/salvage/every-page-header", test_every_page_header);
    store_fixture_add_test("/salvage/first-format", test_first_format);
    store_fixture_add_test("/salvage/lost-row", test_lost_row);
    store_fixture_add_test("/salvage/changed-date", test_changed_date);
    store_fixture_add_test("/salvage/lost-unfinished-game", test_lost_unfinished_game);
    store_fixture_add_test("/salvage/saving-over-damage", test_saving_over_damage);
    return g_test_run();
}
