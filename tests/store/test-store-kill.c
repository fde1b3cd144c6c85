/* A process that plays with the career on is killed again and again. It reports each guess once
 * the model has told of it, which is when a window would draw it. */
#include "store/store-fixture.h"

#include "core/nb-record.h"

#include <sys/wait.h>
#include <unistd.h>

enum { KILLS = 200, GAMES_IN_A_LIFE = 3, SEED = 20261225 };

/* Small enough to go through a pipe whole. */
typedef struct {
    char id[40];
    guint attempts;
    NbCode guess;
    gboolean won;
} Shown;

static void save_cb(NbGame *match, NbStore *store)
{
    g_autoptr(NbGameState) game = nb_game_dup_state(match);

    nb_store_save(store, game, FALSE);
    g_assert_no_error(nb_store_get_trouble(store));
    g_assert_null(nb_store_get_set_aside_path(store));
}

static void show_cb(NbGameModel *model, NbTurn *turn, const int *screen)
{
    g_autoptr(NbGameState) game = nb_game_dup_state(NB_GAME(model));
    Shown shown = {.attempts = nb_turn_get_number(turn),
                   .guess = nb_turn_get_clue(turn).guess,
                   .won = game->outcome == NB_OUTCOME_WON};

    g_strlcpy(shown.id, game->id, sizeof shown.id);
    g_assert_cmpint(write(*screen, &shown, sizeof shown), ==, sizeof shown);
}

static void play_to_win(NbGameModel *model, GRand *rand)
{
    g_autoptr(NbGameState) game = nb_game_dup_state(NB_GAME(model));

    while (!nb_game_is_over(NB_GAME(model)) && g_rand_int_range(rand, 0, 5) > 0) {
        nb_game_model_guess_code(model, nb_code_draw(game->rules, rand), NULL);
    }
    nb_game_model_guess_code(model, nb_game_state_get_side(game, 0)->secret, NULL);
}

/* From launch to quit, so that a kill can fall into opening, recovering and closing too. */
static void live_once(const char *path, int screen, GRand *rand)
{
    g_autoptr(NbStore) store = nb_store_new(path, &fake_time);
    g_autoptr(GPtrArray) saved = nb_store_recall(store, "solo");
    g_autoptr(NbGameModel) model = nb_game_model_new(NULL, &fake_time);
    const NbRules rules = {.length = 4};

    nb_store_set_keeps_career(store, TRUE);
    g_signal_connect(model, "changed", G_CALLBACK(save_cb), store);
    g_signal_connect(model, "judged", G_CALLBACK(show_cb), &screen);
    if (saved->len > 0) {
        nb_game_model_restore(model, saved->pdata[0], (NbGuessPolicy){0});
        play_to_win(model, rand);
    }
    for (guint i = 0; i < GAMES_IN_A_LIFE; i++) {
        nb_game_model_start(
            model, &(NbSetup){.rules = rules, .secret = nb_code_draw(rules, rand), .mode = "solo"});
        play_to_win(model, rand);
    }
}

static pid_t start_player(const char *path, const int pipe_ends[2], GRand *rand)
{
    const pid_t player = fork();

    g_assert_cmpint(player, >=, 0);
    if (player > 0) {
        close(pipe_ends[1]);
        return player;
    }
    close(pipe_ends[0]);
    for (;;) {
        live_once(path, pipe_ends[1], rand);
    }
}

static void watch(int screen, guint guesses, GArray *seen)
{
    Shown shown;

    for (guint i = 0; i < guesses && read(screen, &shown, sizeof shown) == sizeof shown; i++) {
        g_array_append_val(seen, shown);
    }
}

/* After some guesses, or none, and a moment more: so also on a slow machine kills fall mid-play. */
static void play_until_killed(const char *path, GRand *rand, GArray *seen)
{
    const int guesses = g_rand_int_range(rand, -5, 20);
    int pipe_ends[2];
    int status = 0;
    pid_t player = 0;

    g_assert_no_errno(pipe(pipe_ends));
    player = start_player(path, pipe_ends, rand);
    watch(pipe_ends[0], (guint)MAX(0, guesses), seen);
    g_usleep((gulong)g_rand_int_range(rand, 0, 1500));
    kill(player, SIGKILL);
    waitpid(player, &status, 0);
    g_assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
    watch(pipe_ends[0], G_MAXUINT, seen);
    close(pipe_ends[0]);
}

static void index_game(GHashTable *games, const NbGameState *game)
{
    NbGameState *copy = nb_game_state_copy(game);

    g_assert_true(g_hash_table_insert(games, copy->id, copy));
}

/* By id; none may be there twice. */
static GHashTable *read_all_games(const char *path)
{
    GHashTable *games =
        g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)nb_game_state_free);
    g_autoptr(NbStore) store = nb_store_new(path, &fake_time);
    g_autoptr(GPtrArray) saved = nb_store_recall(store, "solo");
    g_autoptr(GPtrArray) career = read_career(path);

    g_assert_null(nb_store_get_set_aside_path(store));
    for (guint i = 0; i < saved->len; i++) {
        index_game(games, saved->pdata[i]);
    }
    for (guint i = 0; i < career->len; i++) {
        index_game(games, nb_record_get_game(career->pdata[i]));
    }
    return games;
}

static void assert_is_there(GHashTable *games, const Shown *shown)
{
    const NbGameState *game = g_hash_table_lookup(games, shown->id);
    NbClues turns;

    g_assert_nonnull(game);
    turns = nb_clues_of_array(nb_game_state_get_side(game, 0)->turns);
    g_assert_cmpint(nb_clues_find_guess(turns, shown->guess) + 1, ==, shown->attempts);
    if (shown->won) {
        g_assert_cmpint(game->outcome, ==, NB_OUTCOME_WON);
        g_assert_cmpuint(turns.count, ==, shown->attempts);
    }
}

/* A finished game that came back would be won a second time. */
static void assert_won_once(GHashTable *won, Shown *shown)
{
    g_assert_false(g_hash_table_contains(won, shown->id));
    if (shown->won) {
        g_hash_table_add(won, shown->id);
    }
}

/* The file is read only at the end, so that each player has to recover from the last kill. */
static void test_kills(StoreFixture *fixture)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(SEED);
    g_autoptr(GArray) seen = g_array_new(FALSE, FALSE, sizeof(Shown));
    g_autoptr(GHashTable) won = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) games = NULL;

    store_fixture_quit(fixture);
    for (guint i = 0; i < KILLS; i++) {
        g_random_set_seed(SEED + i); /* or every player would draw the same ids */
        play_until_killed(fixture->path, rand, seen);
    }
    games = read_all_games(fixture->path);
    for (guint i = 0; i < seen->len; i++) {
        assert_is_there(games, &g_array_index(seen, Shown, i));
        assert_won_once(won, &g_array_index(seen, Shown, i));
    }
    g_test_message("%u guesses and %u wins were shown", seen->len, g_hash_table_size(won));
    g_assert_cmpuint(g_hash_table_size(won), >, KILLS / 2);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    store_fixture_add_test("/kill/200-times", test_kills);
    return g_test_run();
}
