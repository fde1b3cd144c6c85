/* What is stored, and for how long, while nothing goes wrong. */
#include "store/desk.h"
#include "store/nb-career-reader.h"

#include <glib/gstdio.h>

static void assert_holds_every_shape(Desk *desk)
{
    g_autoptr(GPtrArray) games = sample_every_shape();
    g_autoptr(GPtrArray) career = read_career(desk->path);

    g_assert_cmpuint(career->len, ==, 6);
    for (guint i = 0; i < career->len; i++) {
        assert_same_game(nb_record_get_game(career->pdata[i]), games->pdata[i]);
    }
    for (guint i = career->len; i < games->len; i++) {
        const NbGameState *game = games->pdata[i];

        assert_resumes(desk->store, game->mode, game);
    }
}

static void test_every_shape(Desk *desk)
{
    g_autoptr(GPtrArray) games = sample_every_shape();

    nb_store_set_keeps_career(desk->store, TRUE);
    for (guint i = 0; i < games->len; i++) {
        nb_store_save(desk->store, games->pdata[i], FALSE);
    }
    desk_relaunch(desk);
    assert_holds_every_shape(desk);
}

static guint count_recalled(Desk *desk, const char *mode)
{
    g_autoptr(GPtrArray) games = nb_store_recall(desk->store, mode);

    return games->len;
}

static void test_format_1_fixture(Desk *desk)
{
    g_autoptr(GBytes) fixture = read_file(FORMAT_1_FIXTURE);

    desk_replace_file(desk, fixture);
    desk_relaunch(desk);
    assert_holds_every_shape(desk);
    g_assert_cmpuint(count_recalled(desk, "remembering"), ==, 1);
    desk_win(desk, 1);
    g_assert_cmpuint(count_career(desk->path), ==, 7);
    g_assert_null(nb_store_get_set_aside_path(desk->store));
}

static void test_nothing_played(Desk *desk)
{
    nb_store_set_keeps_career(desk->store, TRUE);
    assert_resumes(desk->store, "solo", NULL);
    nb_game_state_free(desk_play(desk, "solo", "713", ""));
    g_assert_false(nb_store_has_career(desk->store, NULL));
    nb_store_close(desk->store);
    g_assert_false(g_file_test(desk->folder, G_FILE_TEST_EXISTS));
    g_assert_cmpuint(desk->troubles_told, ==, 0);
}

static guint permissions_of(const char *path, const char *suffix)
{
    g_autofree char *name = g_strconcat(path, suffix, NULL);
    GStatBuf status = {0};

    g_stat(name, &status);
    return status.st_mode & 0777;
}

static void test_private(Desk *desk)
{
    desk_win(desk, 1);
    g_assert_cmphex(permissions_of(desk->folder, ""), ==, 0700);
    g_assert_cmphex(permissions_of(desk->path, ""), ==, 0600);
    g_assert_cmphex(permissions_of(desk->path, "-wal"), ==, 0600);
    desk_relaunch(desk);
    g_assert_cmphex(permissions_of(desk->path, "-wal") | permissions_of(desk->path, "-shm"), ==, 0);
    g_chmod(desk->path, 0666);
    desk_win(desk, 1);
    g_assert_cmphex(permissions_of(desk->path, ""), ==, 0600);
}

static void test_secret_is_veiled(Desk *desk)
{
    g_autoptr(GPtrArray) games = sample_every_shape();

    nb_store_save(desk->store, games->pdata[6], FALSE);
    g_assert_true(folder_holds(desk->folder, "12345"));
    g_assert_false(folder_holds(desk->folder, "97531"));
    g_assert_false(folder_holds(desk->folder, "\x09\x07\x05\x03\x01"));
}

static void test_every_secret_comes_back(Desk *desk)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    g_autoptr(GPtrArray) games = g_ptr_array_new_with_free_func((GDestroyNotify)nb_game_state_free);
    g_autoptr(GPtrArray) career = NULL;

    nb_store_set_keeps_career(desk->store, TRUE);
    for (guint i = 0; i < 600; i++) {
        g_ptr_array_add(games, sample_random_game("solo", all_rule_sets[i % RULE_SET_COUNT], rand));
        nb_store_save(desk->store, games->pdata[i], FALSE);
    }
    career = read_career(desk->path);
    g_assert_cmpuint(career->len, ==, games->len);
    for (guint i = 0; i < games->len; i++) {
        assert_same_game(nb_record_get_game(career->pdata[i]), games->pdata[i]);
    }
}

static void test_one_game_for_each_mode(Desk *desk)
{
    g_autoptr(NbGameState) dropped = desk_play(desk, "solo", "713", "123");
    g_autoptr(NbGameState) other = desk_play(desk, "other", "425", "123");
    g_autoptr(NbGameState) latest = desk_play(desk, "solo", "1234", "5678");

    desk_relaunch(desk);
    assert_resumes(desk->store, "solo", latest);
    nb_game_state_free(desk_play(desk, "solo", "713", ""));
    desk_relaunch(desk);
    assert_resumes(desk->store, "solo", NULL);
    assert_resumes(desk->store, "other", other);
    g_assert_false(folder_holds(desk->folder, dropped->id));
}

static void test_each_change_is_saved(Desk *desk)
{
    g_autoptr(NbGameState) game = desk_play(desk, "solo", "713", "123");
    g_autoptr(NbStore) reader = nb_store_new_reader(desk->path);
    NbSide *side = nb_game_state_get_side(game, 0);

    nb_notes_cycle(&side->notes, 4);
    nb_store_save(desk->store, game, FALSE);
    assert_resumes(reader, "solo", game);
    side->advice_used++;
    nb_store_save(desk->store, game, FALSE);
    assert_resumes(reader, "solo", game);
    game->elapsed += G_TIME_SPAN_SECOND;
    nb_store_save(desk->store, game, FALSE);
    assert_resumes(reader, "solo", game);
    side->secret = code_of("134");
    nb_store_save(desk->store, game, FALSE);
    assert_resumes(reader, "solo", game);
}

static void test_resuming_writes_nothing(Desk *desk)
{
    g_autoptr(NbGameState) game = desk_play(desk, "solo", "713", "123");

    desk_relaunch(desk);
    assert_resumes(desk->store, "solo", game);
    game->elapsed += G_TIME_SPAN_MILLISECOND;
    nb_store_save(desk->store, game, FALSE);
    g_assert_cmphex(permissions_of(desk->path, "-wal"), ==, 0);
}

static void finish_twice(Desk *desk)
{
    g_autoptr(NbGameState) game = desk_play(desk, "solo", "713", "123");

    game->outcome = NB_OUTCOME_GAVE_UP;
    nb_store_save(desk->store, game, FALSE);
    nb_store_save(desk->store, game, FALSE);
    game->outcome = NB_OUTCOME_UNFINISHED;
    nb_store_save(desk->store, game, FALSE);
    desk_relaunch(desk);
    assert_resumes(desk->store, "solo", NULL);
}

static void test_finished_for_good(Desk *desk)
{
    finish_twice(desk);
    g_assert_cmpuint(count_career(desk->path), ==, 0);
    g_assert_false(folder_holds(desk->folder, "123=1,1"));
    nb_store_set_keeps_career(desk->store, TRUE);
    finish_twice(desk);
    g_assert_cmpuint(count_career(desk->path), ==, 1);
}

static void test_turning_on_keeps_this_run(Desk *desk)
{
    nb_game_state_free(desk_play(desk, "solo", "123", "123"));
    nb_store_forget_results(desk->store);
    nb_game_state_free(desk_play(desk, "solo", "456", "456"));
    nb_game_state_free(desk_play(desk, "other", "789", "789"));
    g_assert_cmpuint(nb_store_flush(desk->store).records, ==, 2);
    nb_store_set_keeps_career(desk->store, TRUE);
    g_assert_cmpuint(nb_store_flush(desk->store).records, ==, 0);
    nb_store_set_keeps_career(desk->store, FALSE);
    nb_game_state_free(desk_play(desk, "solo", "135", "135"));
    g_assert_cmpuint(count_career(desk->path), ==, 2);
    nb_store_set_keeps_career(desk->store, TRUE);
    g_assert_cmpuint(count_career(desk->path), ==, 3);
    g_assert_true(nb_store_has_career(desk->store, "other"));
    g_assert_false(nb_store_has_career(desk->store, "unplayed"));
}

static void test_erase(Desk *desk)
{
    g_autoptr(NbGameState) unfinished = desk_play(desk, "other", "425", "456");

    desk_win(desk, 300);
    g_assert_true(folder_holds(desk->folder, "713=3,0"));
    g_assert_true(nb_store_erase_career(desk->store, NULL));
    g_assert_false(folder_holds(desk->folder, "713=3,0"));
    g_assert_false(folder_holds(desk->folder, "solo"));
    nb_store_set_keeps_career(desk->store, TRUE);
    desk_relaunch(desk);
    g_assert_cmpuint(count_career(desk->path), ==, 0);
    assert_resumes(desk->store, "other", unfinished);
}

static NbGameState *win_remembered(Desk *desk, const char *secret)
{
    NbGameState *game = sample_game("daily", secret, secret);

    nb_store_save(desk->store, game, TRUE);
    return game;
}

static void test_remembers_each_length(Desk *desk)
{
    g_autoptr(NbGameState) three = win_remembered(desk, "123");
    g_autoptr(NbGameState) four = win_remembered(desk, "1234");
    g_autoptr(NbGameState) unfinished = desk_play(desk, "daily", "12345", "54321");
    g_autoptr(GPtrArray) games = NULL;

    desk_relaunch(desk);
    games = nb_store_recall(desk->store, "daily");
    g_assert_cmpuint(games->len, ==, 3);
    assert_same_game(games->pdata[0], three);
    assert_same_game(games->pdata[1], four);
    assert_same_game(games->pdata[2], unfinished);
    nb_store_set_keeps_career(desk->store, TRUE);
    nb_store_save(desk->store, three, TRUE);
    g_assert_cmpuint(count_career(desk->path), ==, 0);
}

static void test_remembers_for_two_days(Desk *desk)
{
    g_autoptr(NbGameState) game = win_remembered(desk, "123");

    fake_time_advance(47 * G_TIME_SPAN_HOUR);
    nb_game_state_free(desk_play(desk, "solo", "713", "123"));
    g_assert_cmpuint(count_recalled(desk, "daily"), ==, 1);
    fake_time_advance(2 * G_TIME_SPAN_HOUR);
    g_assert_cmpuint(count_recalled(desk, "daily"), ==, 0);
    nb_game_state_free(desk_play(desk, "solo", "713", "456"));
    desk_quit(desk);
    g_assert_false(folder_holds(desk->folder, game->id));
}

static void test_clock_set_back(Desk *desk)
{
    nb_game_state_free(win_remembered(desk, "123"));
    fake_time_advance(-30 * G_TIME_SPAN_DAY);
    nb_game_state_free(win_remembered(desk, "456"));
    fake_time_advance(30 * G_TIME_SPAN_DAY);
    desk_relaunch(desk);
    g_assert_cmpuint(count_recalled(desk, "daily"), ==, 1);
}

static void test_career_remembers_all(Desk *desk)
{
    nb_store_set_keeps_career(desk->store, TRUE);
    for (guint day = 0; day < 10; day++) {
        fake_time_advance(25 * G_TIME_SPAN_HOUR);
        nb_game_state_free(win_remembered(desk, "123"));
    }
    g_assert_cmpuint(count_recalled(desk, "daily"), ==, 10);
    desk_relaunch(desk);
    g_assert_cmpuint(count_recalled(desk, "daily"), ==, 2);
    nb_game_state_free(desk_play(desk, "solo", "713", "123"));
    g_assert_cmpuint(count_career(desk->path), ==, 10);
}

static void test_erase_grants_no_second_try(Desk *desk)
{
    g_autoptr(NbGameState) yesterday = NULL;
    g_autoptr(NbGameState) today = NULL;

    nb_store_set_keeps_career(desk->store, TRUE);
    yesterday = win_remembered(desk, "123");
    fake_time_advance(G_TIME_SPAN_DAY);
    today = win_remembered(desk, "456");
    g_assert_true(nb_store_erase_career(desk->store, NULL));
    g_assert_false(folder_holds(desk->folder, yesterday->id));
    desk_relaunch(desk);
    nb_store_set_keeps_career(desk->store, TRUE);
    assert_resumes(desk->store, "daily", today);
    nb_store_save(desk->store, today, TRUE);
    g_assert_cmpuint(count_career(desk->path), ==, 0);
}

static void test_detached(void)
{
    g_autoptr(NbStore) store = nb_store_new(NULL, &fake_time);
    g_autoptr(NbGameState) won = sample_game("solo", "713", "713");
    g_autoptr(NbGameState) unfinished = sample_game("solo", "713", "123");

    nb_store_set_keeps_career(store, TRUE);
    nb_store_save(store, won, FALSE);
    nb_store_save(store, unfinished, FALSE);
    assert_resumes(store, "solo", NULL);
    g_assert_null(nb_store_get_trouble(store));
    g_assert_cmpuint(nb_store_flush(store).records, ==, 1);
    g_assert_cmpuint(nb_store_flush(store).unfinished_games, ==, 1);
    g_assert_false(nb_store_erase_career(store, NULL));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    desk_add_test("/store/every-shape", test_every_shape);
    desk_add_test("/store/format-1-fixture", test_format_1_fixture);
    desk_add_test("/store/nothing-played", test_nothing_played);
    desk_add_test("/store/private", test_private);
    desk_add_test("/store/secret-is-veiled", test_secret_is_veiled);
    desk_add_test("/store/every-secret-comes-back", test_every_secret_comes_back);
    desk_add_test("/store/one-game-for-each-mode", test_one_game_for_each_mode);
    desk_add_test("/store/each-change-is-saved", test_each_change_is_saved);
    desk_add_test("/store/resuming-writes-nothing", test_resuming_writes_nothing);
    desk_add_test("/store/finished-for-good", test_finished_for_good);
    desk_add_test("/store/turning-on-keeps-this-run", test_turning_on_keeps_this_run);
    desk_add_test("/store/erase", test_erase);
    desk_add_test("/store/remember/each-length", test_remembers_each_length);
    desk_add_test("/store/remember/two-days", test_remembers_for_two_days);
    desk_add_test("/store/remember/clock-set-back", test_clock_set_back);
    desk_add_test("/store/remember/career", test_career_remembers_all);
    desk_add_test("/store/remember/erase", test_erase_grants_no_second_try);
    g_test_add_func("/store/detached", test_detached);
    return g_test_run();
}
