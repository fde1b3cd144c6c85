/* Summaries, the list of past games, and CSV. */
#include "modes/nb-record-words.h"
#include "store/nb-career-words.h"
#include "store/nb-career.h"
#include "store/nb-export.h"
#include "store/store-fixture.h"

static void add_win(NbSummary *summary, guint attempts, guint seconds, gboolean coached)
{
    nb_summary_add(summary, (NbScore){.won = TRUE,
                                      .coached = coached,
                                      .attempts = attempts,
                                      .elapsed = seconds * G_TIME_SPAN_SECOND,
                                      .date = summary->games});
}

static void assert_reads(const NbSummary *summary, const char *expected)
{
    g_autofree char *text = nb_career_describe_summary(summary, 4.637);

    g_assert_cmpstr(text, ==, expected);
}

static void test_summary(void)
{
    NbSummary summary = {0};

    nb_summary_add(&summary, (NbScore){.attempts = 1});
    assert_reads(&summary, "1 game · 0 wins");
    add_win(&summary, 2, 5, TRUE);
    assert_reads(&summary, "2 games · 1 win · mean 2.00 (par 4.64)");
    add_win(&summary, 4, 90, FALSE);
    add_win(&summary, 15, 42, FALSE);
    assert_reads(&summary, "4 games · 3 wins · mean 7.00 (par 4.64) · fewest 4 · best time 0:42");
    g_assert_cmpmem(summary.bars, sizeof summary.bars, ((guint[]){1, 0, 1, 0, 1, 0, 0, 0, 0, 0, 1}),
                    sizeof summary.bars);
    g_assert_cmpuint(summary.latest_bar, ==, NB_LAST_BAR);
    nb_summary_add(&summary, (NbScore){.attempts = 3});
    g_assert_cmpuint(summary.latest_bar, ==, NB_BAR_NOT_WON);
}

/* Win n took n + 1 attempts on the date n, so a period's mean follows from its dates. */
static void assert_covers_all_wins(const NbSummary *summary)
{
    const NbTrend trend = nb_summary_get_trend(summary);
    gint64 next = 0;

    g_assert_cmpuint(trend.count, >=, MIN(summary->games, NB_MAX_PERIODS / 2));
    for (guint i = 0; i < trend.count; i++) {
        const NbPeriod period = trend.periods[i];

        g_assert_cmpint(period.first_date, ==, next);
        g_assert_cmpint(period.last_date, ==, next + period.games - 1);
        g_assert_cmpfloat(nb_period_mean(period), ==, (double)(next + period.last_date) / 2 + 1);
        g_assert_cmpuint((guint64)2 * period.games, >=, trend.periods[0].games);
        next += period.games;
    }
    g_assert_cmpint(next, ==, summary->games);
}

static void test_trend(void)
{
    NbSummary summary = {0};

    for (guint i = 0; i < 2000; i++) {
        add_win(&summary, i + 1, 1, FALSE);
        assert_covers_all_wins(&summary);
    }
}

static void assert_lists(GListModel *list, guint position, const GPtrArray *all)
{
    g_autoptr(NbRecord) record = g_list_model_get_item(list, position);

    g_assert_cmpuint(nb_record_get_number(record), ==, all->len - position);
    assert_same_game(nb_record_get_game(record),
                     nb_record_get_game(all->pdata[all->len - position - 1]));
}

/* Long enough for the bookmarks to be thinned twice, with gaps and broken games in between. */
static void test_list(StoreFixture *fixture)
{
    g_autoptr(NbCareer) career = NULL;
    g_autoptr(GPtrArray) all = NULL;

    fill_career(fixture->path, 1500);
    run_sql(fixture->path, "DELETE FROM games WHERE serial % 50 = 1;"
                           "UPDATE games SET length = 9 WHERE serial % 10 = 0");
    all = read_career(fixture->path);
    career = nb_career_new(fixture->store, "solo", (NbCounting){0}, NULL);
    g_assert_cmpuint(g_list_model_get_n_items(G_LIST_MODEL(career)), ==, 1320);
    g_assert_cmpuint(nb_career_count_skipped(career), ==, 150);
    for (guint i = 0; i < all->len; i++) {
        assert_lists(G_LIST_MODEL(career), i, all);
    }
    assert_lists(G_LIST_MODEL(career), 700, all);
    g_assert_null(g_list_model_get_item(G_LIST_MODEL(career), all->len));
}

static void test_list_outlives_its_games(StoreFixture *fixture)
{
    g_autoptr(NbCareer) career = NULL;
    g_autoptr(NbRecord) record = NULL;

    store_fixture_win(fixture, 2);
    career = nb_career_new(fixture->store, "solo", (NbCounting){0}, NULL);
    nb_store_erase(fixture->store, NB_ERASE_GAMES, NULL);
    record = g_list_model_get_item(G_LIST_MODEL(career), 1);
    g_assert_cmpint(nb_record_get_game(record)->outcome, ==, NB_OUTCOME_UNFINISHED);
}

static gboolean has_zero(const NbGameState *game)
{
    return game->rules.allow_zero;
}

static void test_modes_and_rules_stay_apart(StoreFixture *fixture)
{
    g_autoptr(NbCareer) solo = NULL;
    g_autoptr(NbCareer) filtered = NULL;

    store_fixture_win(fixture, 2);
    nb_game_state_free(store_fixture_play(fixture, "solo", "012", "012"));
    nb_game_state_free(store_fixture_play(fixture, "other", "123", "123"));
    solo = nb_career_new(fixture->store, "solo", (NbCounting){0}, NULL);
    assert_reads(nb_career_get_summary(solo, 0),
                 "2 games · 2 wins · mean 2.00 (par 4.64) · fewest 2");
    g_assert_true(nb_career_get_summary(solo, 1)->rules.allow_zero);
    g_assert_null(nb_career_get_summary(solo, 2));
    filtered = nb_career_new(fixture->store, "solo", (NbCounting){.counts = has_zero}, NULL);
    g_assert_cmpuint(g_list_model_get_n_items(G_LIST_MODEL(filtered)), ==, 3);
    g_assert_true(nb_career_get_summary(filtered, 0)->rules.allow_zero);
}

static NbRecordLabels awkward_labels(const NbGameState *game)
{
    NbRecordLabels labels = nb_record_words_label(game);

    labels.mode = game->mode;
    if (g_str_equal(game->mode, "two-sided")) {
        labels.mode = "=1+1, \"둘\"";
    }
    return labels;
}

static void exported_cb(G_GNUC_UNUSED GObject *store, GAsyncResult *result, gpointer slot)
{
    g_set_object((GAsyncResult **)slot, result);
}

static gssize export_to(StoreFixture *fixture, const char *path, GError **error)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GAsyncResult) result = NULL;

    nb_export_async(fixture->store, file, awkward_labels, exported_cb, (gpointer)&result);
    while (result == NULL) {
        g_main_context_iteration(NULL, TRUE);
    }
    return nb_export_finish(result, error);
}

static const char fixture_csv[] =
    "\xef\xbb\xbf"
    "Game,Ended,Mode,Digits,Zero allowed,Outcome,Secret,Attempts,Seconds,Advice used,"
    "Guesses,Practice,Level\r\n"
    "1,2026-12-25T04:52:00+09:00,solo,3,0,Won,7 1 3,5,67,0,"
    "1 2 3 (1B 1S) / 1 4 5 (1B 0S) / 6 7 1 (2B 0S) / 2 1 6 (0B 1S) / 7 1 3 (0B 3S),0,\r\n"
    "2,2026-12-24T23:59:59-03:30,solo,4,1,Won,0 1 2 3,2,134,12,3 2 1 0 (4B 0S) / 0 1 2 3 (0B "
    "4S),0,\r\n"
    "3,2028-02-29T00:00:00+00:00,solo,5,1,Gave up,9 8 7 6 5,1,201,0,0 1 2 3 4 (0B 0S),0,\r\n"
    "1,2026-12-25T09:00:00+09:00,remembering,3,0,Lost,1 2 3,2,268,12,"
    "4 5 6 (0B 0S) / 7 8 9 (0B 0S),0,\r\n"
    "1,2026-12-25T10:00:00+09:00,\"'=1+1, \"\"둘\"\"\",3,0,Drawn,4 2 5,2,335,0,"
    "1 2 3 (0B 1S) / 4 2 5 (0B 3S),0,\r\n"
    "1,2026-12-25T11:00:00+09:00,in-the-head,3,0,Won,,2,402,12,1 2 3 (0B 0S) / 4 5 6 (0B "
    "3S),0,\r\n";

static void test_export(StoreFixture *fixture)
{
    g_autofree char *path = g_build_filename(fixture->root, "기록 1.csv", NULL);
    g_autoptr(GBytes) contents = read_file(FORMAT_1_FIXTURE);
    g_autoptr(GBytes) csv = NULL;

    store_fixture_replace_file(fixture, contents);
    store_fixture_relaunch(fixture);
    g_assert_cmpint(export_to(fixture, path, NULL), ==, 6);
    csv = read_file(path);
    g_assert_cmpstr(g_bytes_get_data(csv, NULL), ==, fixture_csv);
}

static void test_long_export(StoreFixture *fixture)
{
    g_autofree char *path = g_build_filename(fixture->folder, "long.csv", NULL);

    fill_career(fixture->path, 512);
    g_assert_cmpint(export_to(fixture, path, NULL), ==, 512);
    g_assert_true(folder_holds(fixture->folder, "\r\n512,"));
}

static void test_failed_export(StoreFixture *fixture)
{
    g_autofree char *old = g_build_filename(fixture->folder, "old.csv", NULL);
    g_autofree char *fresh = g_build_filename(fixture->folder, "new.csv", NULL);
    g_autofree char *nowhere = g_build_filename(fixture->root, "missing", "new.csv", NULL);
    g_autoptr(GError) error = NULL;

    fill_career(fixture->path, 1);
    run_sql(fixture->path, MAKE_NEWER);
    g_file_set_contents(old, "last week's", -1, NULL);
    g_assert_cmpint(export_to(fixture, old, NULL), ==, -1);
    g_assert_cmpint(export_to(fixture, fresh, NULL), ==, -1);
    g_assert_true(folder_holds(fixture->folder, "last week's"));
    g_assert_false(folder_holds(fixture->folder, "Guesses"));
    run_bare_sql(fixture->path, "DROP TABLE later; PRAGMA user_version = 3");
    g_assert_cmpint(export_to(fixture, nowhere, &error), ==, -1);
    g_assert_true(g_str_has_suffix(error->message, "new.csv: Its folder does not exist."));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/career/summary", test_summary);
    g_test_add_func("/career/trend", test_trend);
    store_fixture_add_test("/career/list", test_list);
    store_fixture_add_test("/career/list-outlives-its-games", test_list_outlives_its_games);
    store_fixture_add_test("/career/modes-and-rules-stay-apart", test_modes_and_rules_stay_apart);
    store_fixture_add_test("/career/export", test_export);
    store_fixture_add_test("/career/long-export", test_long_export);
    store_fixture_add_test("/career/failed-export", test_failed_export);
    return g_test_run();
}
