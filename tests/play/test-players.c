/* Several players in one folder. The fixture's own store is closed: the players have the folder. */
#include "play/nb-players.h"

#include "modes/duel/nb-duel-mode.h"
#include "modes/duel/nb-duel.h"
#include "modes/nb-record-words.h"
#include "play/play-fixture.h"
#include "store/store-fixture.h"
#include "support/programs.h"

#include <glib/gstdio.h>

static NbPlayers *launch_as(StoreFixture *fixture, guint slot)
{
    NbPlayers *players = NULL;

    store_fixture_quit(fixture);
    players = nb_players_new(fixture->path, &fake_time);
    nb_players_begin(players, slot, nb_secret_source_new(g_rand_new_with_seed(1), NULL),
                     (NbRules){.length = 3});
    nb_game_manager_enter(nb_players_get_manager(players), nb_mode_default(), NULL);
    return players;
}

static void quit(NbPlayers *players)
{
    nb_players_close(players);
    g_assert_finalize_object(players);
}

static NbPlayers *relaunch_as(StoreFixture *fixture, NbPlayers *players, guint slot)
{
    quit(players);
    return launch_as(fixture, slot);
}

static guint try_to_add(NbPlayers *players, const char *name, GError **error)
{
    NbPlayerCard card = nb_roster_suggest_card(nb_players_get_roster(players));

    card.name = name;
    return nb_roster_add(nb_players_get_roster(players), card, error);
}

static void add_and_call_up(NbPlayers *players, const char *name)
{
    const guint slot = try_to_add(players, name, NULL);

    g_assert_cmpuint(slot, >, NB_FIRST_SLOT);
    g_assert_true(nb_players_switch(players, slot, NULL));
}

static void name_player(NbPlayers *players, const char *name)
{
    g_assert_true(nb_players_set_card(players, (NbPlayerCard){name, 77, 3}, NULL));
}

static NbGame *game_of(const NbPlayers *players)
{
    return nb_game_manager_get_game(nb_players_get_manager(players));
}

static void miss(const NbPlayers *players)
{
    const NbGameState *game = nb_game_peek_state(game_of(players));
    const guint index = nb_code_index(game->rules, nb_game_state_get_side(game, 0)->secret);

    nb_game_model_guess_code(NB_GAME_MODEL(game_of(players)), nb_code_at(game->rules, index ^ 1),
                             NULL);
}

static void win(const NbPlayers *players)
{
    const NbGameState *game = nb_game_peek_state(game_of(players));

    nb_game_model_guess_code(NB_GAME_MODEL(game_of(players)),
                             nb_game_state_get_side(game, 0)->secret, NULL);
    nb_game_manager_start(nb_players_get_manager(players), (NbRules){.length = 3}, NULL);
}

static char *dup_path(const StoreFixture *fixture, guint slot)
{
    g_autoptr(NbRoster) roster = nb_roster_new(fixture->path);

    return nb_roster_dup_path(roster, slot);
}

static guint count_games(const StoreFixture *fixture, guint slot)
{
    g_autofree char *path = dup_path(fixture, slot);

    return count_career(path);
}

static char *dup_names(const StoreFixture *fixture)
{
    g_autoptr(NbRoster) roster = nb_roster_new(fixture->path);
    g_auto(GStrv) names = nb_roster_list_names(roster);

    return g_strjoinv(" ", names);
}

static void test_only_the_unnamed_follows_the_setting(StoreFixture *fixture)
{
    NbPlayers *players = launch_as(fixture, NB_FIRST_SLOT);
    const GError *trouble = NULL;

    win(players);
    add_and_call_up(players, "민수");
    g_assert_false(nb_players_has_played(players));
    win(players);
    g_assert_cmpuint(count_games(fixture, 1), ==, 0);
    g_assert_cmpuint(nb_players_flush(players, &trouble).records, ==, 1);
    g_object_set(players, "keep-records", TRUE, NULL);
    g_object_set(players, "keep-records", FALSE, NULL);
    win(players);
    g_assert_cmpuint(count_games(fixture, 1), ==, 1);
    g_assert_cmpuint(count_games(fixture, 2), ==, 2);
    quit(players);
}

static void test_registering_keeps_the_games_and_erasing_the_name(StoreFixture *fixture)
{
    NbPlayers *players = launch_as(fixture, NB_FIRST_SLOT);

    g_assert_true(nb_players_take_offer(nb_players_get_manager(players)));
    g_assert_false(nb_players_has_played(players));
    win(players);
    g_assert_true(nb_players_has_played(players));
    name_player(players, " 지아 ");
    g_assert_cmpuint(count_games(fixture, 1), ==, 1);
    g_assert_true(
        nb_game_manager_erase(nb_players_get_manager(players), NB_ERASE_GAMES_AND_PROGRESS, NULL));
    assert_words(dup_names(fixture), "지아");
    players = relaunch_as(fixture, players, NB_FIRST_SLOT);
    g_assert_false(nb_players_has_played(players));
    g_assert_cmpuint(nb_players_get_card(players).number, ==, 77);
    g_assert_cmpuint(nb_players_get_card(players).colour, ==, 3);
    quit(players);
}

static void assert_not_added(NbPlayers *players, const char *name, const char *reason)
{
    g_autoptr(GError) error = NULL;

    g_assert_cmpuint(try_to_add(players, name, &error), ==, 0);
    assert_contains(error->message, reason);
}

static void test_forty_names_and_numbers(StoreFixture *fixture)
{
    NbPlayers *players = launch_as(fixture, NB_FIRST_SLOT);

    add_and_call_up(players, "Éva");
    assert_not_added(players, " e\u0301VA", "has that name");
    for (guint i = 1; i < NB_MOST_PLAYERS; i++) {
        g_autofree char *name = g_strdup_printf("../%u", i);

        g_assert_cmpuint(try_to_add(players, name, NULL), ==, i + 2);
    }
    assert_not_added(players, "41", "room for 40");
    g_assert_false(nb_players_set_card(players, (NbPlayerCard){"Eva", 2, 0}, NULL));
    g_assert_true(nb_players_set_card(players, (NbPlayerCard){"ÉVA", 1, 0}, NULL));
    g_assert_true(nb_players_switch(players, NB_FIRST_SLOT, NULL));
    g_assert_false(nb_players_set_card(players, (NbPlayerCard){"41", 99, 0}, NULL));
    quit(players);
}

static void test_waiting_games_outlast_a_switch(StoreFixture *fixture)
{
    NbPlayers *players = launch_as(fixture, NB_FIRST_SLOT);
    g_autoptr(sqlite3) other = NULL;
    const GError *trouble = NULL;

    name_player(players, "지아");
    other = nb_sql_open(fixture->path, SQLITE_OPEN_READWRITE, NULL);
    g_assert_true(nb_sql_run(other, "BEGIN IMMEDIATE", NULL));
    win(players);
    miss(players);
    add_and_call_up(players, "민수");
    g_assert_cmpuint(nb_players_flush(players, &trouble).unfinished_games, ==, 1);
    g_assert_error(trouble, NB_STORE_ERROR, NB_STORE_ERROR_LOCKED);
    g_clear_pointer(&other, sqlite3_close);
    players = relaunch_as(fixture, players, NB_FIRST_SLOT);
    g_assert_cmpuint(count_games(fixture, 1), ==, 1);
    g_assert_cmpuint(nb_game_count_turns(game_of(players)), ==, 1);
    quit(players);
}

static void test_one_program_has_the_folder(StoreFixture *fixture)
{
    NbPlayers *first = launch_as(fixture, NB_FIRST_SLOT);
    NbPlayers *second = NULL;
    g_autoptr(GError) error = NULL;

    try_to_add(first, "민수", NULL);
    second = launch_as(fixture, 2);
    g_assert_null(nb_players_get_card(second).name);
    g_assert_false(nb_players_check_open(second, &error));
    g_assert_error(error, NB_STORE_ERROR, NB_STORE_ERROR_IN_USE);
    g_assert_cmpuint(try_to_add(second, "지아", NULL), ==, 0);
    g_assert_false(nb_players_remove(second, NULL));
    assert_words(dup_names(fixture), "민수");
    quit(second);
    quit(first);
}

static void check_released_file(StoreFixture *fixture, const char *source)
{
    g_autoptr(GBytes) released = read_file(source);
    g_autoptr(GPtrArray) before = NULL;
    g_autoptr(GPtrArray) after = NULL;
    NbPlayers *players = NULL;

    store_fixture_replace_file(fixture, released);
    before = read_career(fixture->path);
    players = launch_as(fixture, NB_FIRST_SLOT);
    g_assert_true(nb_players_has_played(players));
    name_player(players, "지아");
    quit(players);
    after = read_career(fixture->path);
    g_assert_cmpuint(before->len, >, 0);
    g_assert_cmpuint(after->len, >=, before->len);
    for (guint i = 0; i < before->len; i++) {
        assert_same_game(nb_record_get_game(after->pdata[i]), nb_record_get_game(before->pdata[i]));
    }
    assert_words(dup_names(fixture), "지아");
}

static void test_a_released_file_is_the_first_players(StoreFixture *fixture)
{
    check_released_file(fixture, FORMAT_1_FIXTURE);
    check_released_file(fixture, FORMAT_2_FIXTURE);
}

/* Each has one game in the career; the first is up. */
static NbPlayers *launch_with_three(StoreFixture *fixture)
{
    NbPlayers *players = launch_as(fixture, NB_FIRST_SLOT);

    name_player(players, "지아");
    win(players);
    add_and_call_up(players, "민수");
    win(players);
    add_and_call_up(players, "하준");
    win(players);
    return relaunch_as(fixture, players, NB_FIRST_SLOT);
}

static void damage(const StoreFixture *fixture, guint slot)
{
    g_autofree char *path = dup_path(fixture, slot);
    g_autoptr(GBytes) sound = read_file(path);
    g_autoptr(GBytes) damaged = flip_bits(sound, 0, 1);

    write_file(path, damaged);
}

static void test_a_bad_file_stops_no_other(StoreFixture *fixture)
{
    NbPlayers *players = launch_with_three(fixture);
    g_autofree char *newer = dup_path(fixture, 3);
    g_autoptr(GError) error = NULL;

    damage(fixture, 2);
    run_sql(newer, MAKE_NEWER);
    assert_words(dup_names(fixture), "지아 민수 games-3");
    g_assert_false(nb_players_switch(players, 3, &error));
    g_assert_error(error, NB_STORE_ERROR, NB_STORE_ERROR_NEWER);
    g_assert_cmpuint(try_to_add(players, "서연", NULL), ==, 4);
    players = relaunch_as(fixture, players, 3);
    g_assert_true(nb_players_switch(players, 2, NULL));
    g_assert_cmpstr(nb_players_get_card(players).name, ==, "민수");
    g_assert_cmpuint(count_games(fixture, 2), ==, 1);
    quit(players);
}

static void hide(NbDuel *duel)
{
    for (guint digit = 7; digit <= 9; digit++) {
        nb_secret_draft_insert(nb_duel_get_draft(duel), G_MAXUINT, digit);
    }
    g_assert_true(nb_duel_hide_draft(duel, NULL));
}

static NbDuel *deal_duel(const NbPlayers *players, const char *friend)
{
    NbGameManager *manager = nb_players_get_manager(players);
    g_autofree char *choice = NULL;

    nb_game_manager_enter(manager, nb_mode_find("duel"), "friend");
    choice =
        nb_opponent_dup_choice(nb_duel_get_opponent(NB_DUEL(game_of(players))), 1, friend, NULL);
    nb_game_manager_start(manager, (NbRules){.length = 3}, choice);
    return NB_DUEL(game_of(players));
}

/* Whoever starts gives up. */
static void concede_duel(const NbPlayers *players, const char *friend, const char *verdict)
{
    NbDuel *duel = deal_duel(players, friend);

    hide(duel);
    hide(duel);
    g_assert_true(nb_duel_guess(duel, "123", NULL) && nb_duel_guess(duel, "123", NULL));
    nb_game_give_up(NB_GAME(duel));
    assert_words(nb_duel_mode_dup_verdict(nb_game_peek_state(NB_GAME(duel))), verdict);
}

static void assert_series(const NbPlayers *players, const char *friend, const char *series)
{
    NbDuel *duel = deal_duel(players, friend);

    assert_words(
        nb_duel_mode_dup_series(nb_duel_get_opponent(duel), nb_game_get_records(NB_GAME(duel))),
        series);
}

static void test_two_players_keep_their_series(StoreFixture *fixture)
{
    NbPlayers *players = launch_with_three(fixture);

    concede_duel(players, "민수", "지아 gave up. 민수 wins!");
    concede_duel(players, "a 2 practice", "지아 gave up. a 2 practice wins!");
    assert_series(players, "a 2 practice", "Wins so far: 지아 has 0, a 2 practice has 1");
    assert_series(players, "하준", NULL);
    name_player(players, "Jia");
    players = relaunch_as(fixture, players, 2);
    concede_duel(players, "jia", "Jia gave up. 민수 wins!");
    players = relaunch_as(fixture, players, NB_FIRST_SLOT);
    assert_series(players, "민수", "Wins so far: Jia has 0, 민수 has 2");
    assert_series(players, "a 2 practice", NULL);
    g_assert_null(
        nb_opponent_dup_choice(nb_duel_get_opponent(NB_DUEL(game_of(players))), 1, "JIA", NULL));
    quit(players);
}

static gboolean has_file_of(const StoreFixture *fixture, const char *prefix)
{
    g_autoptr(GDir) dir = g_dir_open(fixture->folder, 0, NULL);
    const char *name = g_dir_read_name(dir);

    while (name != NULL && !g_str_has_prefix(name, prefix)) {
        name = g_dir_read_name(dir);
    }
    return name != NULL;
}

static void test_removing_leaves_nothing(StoreFixture *fixture)
{
    NbPlayers *players = launch_with_three(fixture);

    damage(fixture, 2);
    concede_duel(players, "민수", "지아 gave up. 민수 wins!");
    g_assert_true(nb_players_switch(players, 2, NULL));
    g_assert_true(has_file_of(fixture, "games-2.sqlite.damaged"));
    g_assert_true(nb_players_remove(players, NULL));
    g_assert_false(has_file_of(fixture, "games-2"));
    g_assert_cmpstr(nb_record_words_get_tag(nb_game_peek_state(game_of(players))), ==,
                    "Player 2 won");
    g_assert_false(folder_holds(fixture->folder, "민수"));
    g_assert_true(nb_players_remove(players, NULL));
    g_assert_null(nb_players_get_card(players).name);
    g_assert_false(nb_players_has_played(players));
    quit(players);
    g_assert_false(folder_holds(fixture->folder, "지아"));
    assert_words(dup_names(fixture), "하준");
    g_assert_cmpuint(count_games(fixture, 3), ==, 1);
}

static void add_switch_and_remove(StoreFixture *fixture)
{
    NbPlayers *players = launch_as(fixture, NB_FIRST_SLOT);

    miss(players);
    nb_players_switch(players, 2, NULL);
    miss(players);
    add_and_call_up(players, "서연");
    nb_players_remove(players, NULL);
    quit(players);
}

/* The new player is there whole or not at all, and is then cleared away for the next round. */
static void check_after_kill(StoreFixture *fixture)
{
    NbPlayers *players = launch_as(fixture, 2);
    const guint slot = nb_roster_find(nb_players_get_roster(players), "서연", NULL);

    if (slot != 0) {
        g_assert_true(nb_players_switch(players, slot, NULL) && nb_players_remove(players, NULL));
    }
    quit(players);
    assert_words(dup_names(fixture), "지아 민수 하준");
    for (guint i = 1; i <= 3; i++) {
        g_assert_cmpuint(count_games(fixture, i), ==, 1);
    }
    g_assert_false(has_file_of(fixture, "games.sqlite.dam") ||
                   has_file_of(fixture, "games-2.sqlite.dam"));
}

static gboolean awaits_review(const NbPlayers *players)
{
    g_auto(GStrv) ids = nb_progress_list(
        nb_game_manager_get_context(nb_players_get_manager(players))->progress, NB_UNRATED_KEYS);

    return ids[0] != NULL;
}

/* A launch takes up waiting reviews in the thread pool, which a forked process cannot use. */
static NbPlayers *finish_reviews(NbPlayers *players)
{
    for (guint slot = 1; slot <= 3; slot++) {
        g_assert_true(nb_players_switch(players, slot, NULL));
        while (awaits_review(players)) {
            g_main_context_iteration(NULL, TRUE);
        }
    }
    return players;
}

static void test_a_kill_at_every_write(StoreFixture *fixture)
{
    g_autofree char *second_path = dup_path(fixture, 2);
    g_autoptr(GBytes) first = NULL;
    g_autoptr(GBytes) second = NULL;
    guint write = 0;

    quit(finish_reviews(launch_with_three(fixture)));
    first = read_file(fixture->path);
    second = read_file(second_path);
    for (; kill_at_write(fixture, add_switch_and_remove, write, TRUE); write++) {
        check_after_kill(fixture);
        write_file(fixture->path, first);
        write_file(second_path, second);
    }
    g_test_message("%u writes", write);
    g_assert_cmpuint(write, >, 30);
}

static Run run_terminal(const StoreFixture *fixture, const char *const *words)
{
    g_autofree char *data_home = g_strconcat("XDG_DATA_HOME=", fixture->root, NULL);

    return run_program(words, WORDS(data_home, "LANGUAGE=en", "LANG=en_US.UTF-8"), "", -1);
}

static void play_in_data_folder(StoreFixture *fixture)
{
    NbPlayers *players = NULL;

    g_free(fixture->path);
    fixture->path = g_build_filename(fixture->root, "number-baseball", "games.sqlite", NULL);
    players = launch_as(fixture, NB_FIRST_SLOT);
    try_to_add(players, "=1+1,\"", NULL);
    add_and_call_up(players, "menu");
    concede_duel(players, "=1+1,\"", "menu gave up. =1+1,\" wins!");
    quit(players);
}

static void test_the_terminal(StoreFixture *fixture)
{
    g_auto(Run) names = {0};
    g_auto(Run) csv = {0};
    g_auto(Run) first = {0};
    g_auto(Run) unknown = {0};

    play_in_data_folder(fixture);
    names = run_terminal(fixture, WORDS(CLI_PATH, "players"));
    csv = run_terminal(fixture, WORDS(CLI_PATH, "--player", "menu", "records", "--csv"));
    first = run_terminal(fixture, WORDS(CLI_PATH, "records"));
    unknown = run_terminal(fixture, WORDS(CLI_PATH, "records", "--player", "Jia"));
    g_assert_cmpstr(names.out, ==, "=1+1,\"\nmenu\n");
    assert_contains(csv.out, ",\"'=1+1,\"\" won\",");
    assert_contains(first.out, "No games are kept yet.");
    assert_contains(unknown.err,
                    "--player 'Jia': No player has that name. The players are: =1+1,\", menu");
    g_assert_cmpint(unknown.status, ==, 2);
}

static void test_the_class_has_a_file_of_its_own(StoreFixture *fixture)
{
    g_autofree char *folder = g_path_get_dirname(fixture->path);
    g_autofree char *lock = g_build_filename(folder, "class.sqlite-lock", NULL);
    NbPlayers *players = launch_as(fixture, NB_FIRST_SLOT);
    NbPlayers *second = launch_as(fixture, NB_FIRST_SLOT);

    g_assert_false(nb_store_is_attached(nb_players_get_class_store(second)));
    quit(second);
    win(players);
    g_assert_false(g_file_test(lock, G_FILE_TEST_EXISTS));
    nb_progress_set(nb_store_get_progress(nb_players_get_class_store(players)), "a/", "b", "c");
    g_assert_true(
        nb_game_manager_erase(nb_players_get_manager(players), NB_ERASE_GAMES_AND_PROGRESS, NULL));
    g_assert_true(nb_players_remove(players, NULL));
    players = relaunch_as(fixture, players, NB_FIRST_SLOT);
    g_assert_cmpstr(
        nb_progress_get(nb_store_get_progress(nb_players_get_class_store(players)), "a/", "b"), ==,
        "c");
    g_assert_true(g_file_test(lock, G_FILE_TEST_EXISTS));
    quit(players);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    store_fixture_add_test("/players/setting", test_only_the_unnamed_follows_the_setting);
    store_fixture_add_test("/players/register",
                           test_registering_keeps_the_games_and_erasing_the_name);
    store_fixture_add_test("/players/forty", test_forty_names_and_numbers);
    store_fixture_add_test("/players/waiting", test_waiting_games_outlast_a_switch);
    store_fixture_add_test("/players/one-program", test_one_program_has_the_folder);
    store_fixture_add_test("/players/released", test_a_released_file_is_the_first_players);
    store_fixture_add_test("/players/bad-file", test_a_bad_file_stops_no_other);
    store_fixture_add_test("/players/series", test_two_players_keep_their_series);
    store_fixture_add_test("/players/remove", test_removing_leaves_nothing);
    store_fixture_add_test("/players/class", test_the_class_has_a_file_of_its_own);
    store_fixture_add_test("/players/kill", test_a_kill_at_every_write);
    store_fixture_add_test("/players/terminal", test_the_terminal);
    return g_test_run();
}
