/* What is stored, and for how long, while nothing goes wrong. */
#include "store/store-fixture.h"

#include <glib/gstdio.h>

static guint count_recalled(StoreFixture *fixture, const char *mode)
{
    g_autoptr(GPtrArray) games = NULL;

    store_fixture_relaunch(fixture);
    games = nb_store_recall(fixture->store, mode);
    return games->len;
}

static void test_nothing_played(StoreFixture *fixture)
{
    nb_store_set_keeps_career(fixture->store, TRUE);
    assert_resumes(fixture->store, "solo", NULL);
    nb_game_state_free(store_fixture_play(fixture, "solo", "713", ""));
    g_assert_false(nb_store_has_career(fixture->store, NULL));
    nb_store_close(fixture->store);
    g_assert_false(g_file_test(fixture->path, G_FILE_TEST_EXISTS));
    g_assert_cmpuint(fixture->troubles_told, ==, 0);
}

static guint permissions_of(const char *path, const char *suffix)
{
    g_autofree char *name = g_strconcat(path, suffix, NULL);
    GStatBuf status = {0};

    g_stat(name, &status);
    return status.st_mode & 0777;
}

static void test_private(StoreFixture *fixture)
{
    store_fixture_win(fixture, 1);
    g_assert_cmphex(permissions_of(fixture->folder, ""), ==, 0700);
    g_assert_cmphex(permissions_of(fixture->path, ""), ==, 0600);
    g_assert_cmphex(permissions_of(fixture->path, "-wal"), ==, 0600);
    store_fixture_relaunch(fixture);
    g_assert_cmphex(permissions_of(fixture->path, "-wal") | permissions_of(fixture->path, "-shm"),
                    ==, 0);
    g_chmod(fixture->path, 0666);
    store_fixture_win(fixture, 1);
    g_assert_cmphex(permissions_of(fixture->path, ""), ==, 0600);
}

static void test_secret_is_veiled(StoreFixture *fixture)
{
    g_autoptr(GPtrArray) games = sample_every_shape();

    nb_store_save(fixture->store, games->pdata[6], FALSE);
    g_assert_true(folder_holds(fixture->folder, "12345"));
    g_assert_false(folder_holds(fixture->folder, "97531"));
    g_assert_false(folder_holds(fixture->folder, "\x09\x07\x05\x03\x01"));
}

static void test_every_secret_comes_back(StoreFixture *fixture)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    g_autoptr(GPtrArray) games = g_ptr_array_new_with_free_func((GDestroyNotify)nb_game_state_free);
    g_autoptr(GPtrArray) career = NULL;

    nb_store_set_keeps_career(fixture->store, TRUE);
    for (guint i = 0; i < 600; i++) {
        g_ptr_array_add(games, sample_random_game("solo", all_rule_sets[i % RULE_SET_COUNT], rand));
        nb_store_save(fixture->store, games->pdata[i], FALSE);
    }
    career = read_career(fixture->path);
    g_assert_cmpuint(career->len, ==, games->len);
    for (guint i = 0; i < games->len; i++) {
        assert_same_game(nb_record_get_game(career->pdata[i]), games->pdata[i]);
    }
}

static void test_one_game_for_each_mode(StoreFixture *fixture)
{
    g_autoptr(NbGameState) dropped = store_fixture_play(fixture, "solo", "713", "123");
    g_autoptr(NbGameState) other = store_fixture_play(fixture, "other", "425", "123");
    g_autoptr(NbGameState) latest = store_fixture_play(fixture, "solo", "1234", "5678");

    store_fixture_relaunch(fixture);
    assert_resumes(fixture->store, "solo", latest);
    nb_game_state_free(store_fixture_play(fixture, "solo", "713", ""));
    store_fixture_relaunch(fixture);
    assert_resumes(fixture->store, "solo", NULL);
    assert_resumes(fixture->store, "other", other);
    g_assert_false(folder_holds(fixture->folder, dropped->id));
}

static void save_and_look(StoreFixture *fixture, const NbGameState *game)
{
    g_autoptr(NbStore) reader = NULL;

    nb_store_save(fixture->store, game, FALSE);
    reader = load_file(fixture->path);
    assert_resumes(reader, "solo", game);
}

static void test_each_change_is_saved(StoreFixture *fixture)
{
    g_autoptr(NbGameState) game = store_fixture_play(fixture, "solo", "713", "123");
    NbSide *side = nb_game_state_get_side(game, 0);

    nb_notes_cycle(&side->notes, 4);
    save_and_look(fixture, game);
    side->notes.places[2][9] = NB_MARK_IN;
    save_and_look(fixture, game);
    side->notes = (NbNotes){0};
    save_and_look(fixture, game);
    side->advice_used++;
    save_and_look(fixture, game);
    game->elapsed += G_TIME_SPAN_SECOND;
    save_and_look(fixture, game);
    game->is_untimed = TRUE;
    save_and_look(fixture, game);
    side->secret = code_of("134");
    save_and_look(fixture, game);
}

static void test_resuming_writes_nothing(StoreFixture *fixture)
{
    g_autofree char *log = g_strconcat(fixture->path, "-wal", NULL);
    g_autoptr(NbGameState) game = store_fixture_play(fixture, "solo", "713", "123");

    store_fixture_relaunch(fixture);
    assert_resumes(fixture->store, "solo", game);
    game->elapsed += G_TIME_SPAN_MILLISECOND;
    nb_store_save(fixture->store, game, FALSE);
    g_assert_false(g_file_test(log, G_FILE_TEST_EXISTS));
}

static void finish_twice(StoreFixture *fixture)
{
    g_autoptr(NbGameState) game = store_fixture_play(fixture, "solo", "713", "123");

    game->outcome = NB_OUTCOME_GAVE_UP;
    nb_store_save(fixture->store, game, FALSE);
    nb_store_save(fixture->store, game, FALSE);
    game->outcome = NB_OUTCOME_UNFINISHED;
    nb_store_save(fixture->store, game, FALSE);
    store_fixture_relaunch(fixture);
    assert_resumes(fixture->store, "solo", NULL);
}

static void test_finished_for_good(StoreFixture *fixture)
{
    finish_twice(fixture);
    g_assert_cmpuint(count_career(fixture->path), ==, 0);
    g_assert_false(folder_holds(fixture->folder, "123=1,1"));
    nb_store_set_keeps_career(fixture->store, TRUE);
    finish_twice(fixture);
    g_assert_cmpuint(count_career(fixture->path), ==, 1);
}

static void test_turning_on_keeps_this_run(StoreFixture *fixture)
{
    nb_game_state_free(store_fixture_play(fixture, "solo", "123", "123"));
    nb_store_forget_results(fixture->store);
    nb_game_state_free(store_fixture_play(fixture, "solo", "456", "456"));
    nb_game_state_free(store_fixture_play(fixture, "other", "789", "789"));
    g_assert_cmpuint(nb_store_flush(fixture->store).records, ==, 2);
    nb_store_set_keeps_career(fixture->store, TRUE);
    g_assert_cmpuint(nb_store_flush(fixture->store).records, ==, 0);
    nb_store_set_keeps_career(fixture->store, FALSE);
    nb_game_state_free(store_fixture_play(fixture, "solo", "135", "135"));
    g_assert_cmpuint(count_career(fixture->path), ==, 2);
    nb_store_set_keeps_career(fixture->store, TRUE);
    g_assert_cmpuint(count_career(fixture->path), ==, 3);
    g_assert_true(nb_store_has_career(fixture->store, "other"));
    g_assert_false(nb_store_has_career(fixture->store, "unplayed"));
}

static NbGameState *win_remembered(StoreFixture *fixture, const char *secret)
{
    NbGameState *game = sample_game("daily", secret, secret);

    nb_store_save(fixture->store, game, TRUE);
    return game;
}

static void test_remembers_each_length(StoreFixture *fixture)
{
    g_autoptr(NbGameState) three = win_remembered(fixture, "123");
    g_autoptr(NbGameState) four = win_remembered(fixture, "1234");
    g_autoptr(NbGameState) unfinished = store_fixture_play(fixture, "daily", "12345", "54321");
    g_autoptr(GPtrArray) games = NULL;

    store_fixture_relaunch(fixture);
    games = nb_store_recall(fixture->store, "daily");
    g_assert_cmpuint(games->len, ==, 3);
    assert_same_game(games->pdata[0], three);
    assert_same_game(games->pdata[1], four);
    assert_same_game(games->pdata[2], unfinished);
    nb_store_set_keeps_career(fixture->store, TRUE);
    nb_store_save(fixture->store, three, TRUE);
    g_assert_cmpuint(count_career(fixture->path), ==, 2);
}

static void test_remembers_for_two_days(StoreFixture *fixture)
{
    g_autoptr(NbGameState) game = win_remembered(fixture, "123");

    fake_time_advance(47 * G_TIME_SPAN_HOUR);
    nb_game_state_free(store_fixture_play(fixture, "solo", "713", "123"));
    g_assert_cmpuint(count_recalled(fixture, "daily"), ==, 1);
    fake_time_advance(2 * G_TIME_SPAN_HOUR);
    g_assert_cmpuint(count_recalled(fixture, "daily"), ==, 0);
    nb_game_state_free(store_fixture_play(fixture, "solo", "713", "456"));
    store_fixture_quit(fixture);
    g_assert_false(folder_holds(fixture->folder, game->id));
}

static void test_clock_set_back(StoreFixture *fixture)
{
    nb_game_state_free(win_remembered(fixture, "123"));
    fake_time_advance(-30 * G_TIME_SPAN_DAY);
    nb_game_state_free(win_remembered(fixture, "456"));
    fake_time_advance(30 * G_TIME_SPAN_DAY);
    g_assert_cmpuint(count_recalled(fixture, "daily"), ==, 1);
}

static void test_career_keeps_what_is_forgotten(StoreFixture *fixture)
{
    nb_store_set_keeps_career(fixture->store, TRUE);
    for (guint day = 0; day < 10; day++) {
        fake_time_advance(25 * G_TIME_SPAN_HOUR);
        nb_game_state_free(win_remembered(fixture, "123"));
    }
    g_assert_cmpuint(count_recalled(fixture, "daily"), ==, 2);
    nb_game_state_free(store_fixture_play(fixture, "solo", "713", "123"));
    g_assert_cmpuint(count_career(fixture->path), ==, 10);
}

static void test_progress_goes_with_the_next_save(StoreFixture *fixture)
{
    g_autoptr(NbStore) reader = nb_store_new_reader(fixture->path);

    store_fixture_note(fixture, "a", "1");
    nb_game_state_free(store_fixture_play(fixture, "solo", "713", "123"));
    store_fixture_note(fixture, "b", "2");
    g_assert_true(nb_store_load(reader, NULL));
    assert_progress(reader, "a=1;");
    g_assert_true(g_main_context_iteration(NULL, FALSE));
    g_assert_true(nb_store_load(reader, NULL));
    assert_progress(reader, "a=1;b=2;");
}

static void test_nothing_wakes_at_rest(StoreFixture *fixture)
{
    store_fixture_note(fixture, "a", "1");
    nb_store_flush(fixture->store);
    g_assert_false(g_main_context_pending(NULL));
    store_fixture_relaunch(fixture);
    g_assert_false(g_main_context_pending(NULL));
    assert_progress(fixture->store, "a=1;");
}

static void test_progress_follows_every_change(StoreFixture *fixture)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    g_autoptr(NbProgress) expected = nb_progress_new();

    for (guint run = 0; run < 20; run++) {
        store_fixture_churn(fixture, rand, expected);
        store_fixture_relaunch(fixture);
        assert_same_progress(fixture->store, expected);
    }
    g_assert_true(nb_store_verify(fixture->store, NULL));
}

static void test_detached(void)
{
    g_autoptr(NbStore) store = nb_store_new(NULL, &fake_time);
    g_autoptr(NbGameState) won = sample_game("solo", "713", "713");
    g_autoptr(NbGameState) unfinished = sample_game("solo", "713", "123");

    nb_store_set_keeps_career(store, TRUE);
    nb_store_save(store, won, FALSE);
    nb_store_save(store, unfinished, FALSE);
    sample_progress(nb_store_get_progress(store));
    g_assert_false(nb_store_flush(store).progress);
    g_assert_null(nb_store_get_trouble(store));
    g_assert_cmpuint(nb_store_flush(store).records, ==, 1);
    g_assert_cmpuint(nb_store_flush(store).unfinished_games, ==, 1);
    g_assert_false(nb_store_erase(store, NB_ERASE_GAMES, NULL));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);

    store_fixture_add_test("/store/nothing-played", test_nothing_played);
    store_fixture_add_test("/store/private", test_private);
    store_fixture_add_test("/store/secret-is-veiled", test_secret_is_veiled);
    store_fixture_add_test("/store/every-secret-comes-back", test_every_secret_comes_back);
    store_fixture_add_test("/store/one-game-for-each-mode", test_one_game_for_each_mode);
    store_fixture_add_test("/store/each-change-is-saved", test_each_change_is_saved);
    store_fixture_add_test("/store/resuming-writes-nothing", test_resuming_writes_nothing);
    store_fixture_add_test("/store/finished-for-good", test_finished_for_good);
    store_fixture_add_test("/store/turning-on-keeps-this-run", test_turning_on_keeps_this_run);
    store_fixture_add_test("/store/remember/each-length", test_remembers_each_length);
    store_fixture_add_test("/store/remember/two-days", test_remembers_for_two_days);
    store_fixture_add_test("/store/remember/clock-set-back", test_clock_set_back);
    store_fixture_add_test("/store/remember/career", test_career_keeps_what_is_forgotten);
    store_fixture_add_test("/store/progress/with-the-next-save",
                           test_progress_goes_with_the_next_save);
    store_fixture_add_test("/store/progress/at-rest", test_nothing_wakes_at_rest);
    store_fixture_add_test("/store/progress/every-change", test_progress_follows_every_change);
    g_test_add_func("/store/detached", test_detached);
    return g_test_run();
}
