#include "core/nb-input.h"
#include "modes/duel/nb-duel-mode.h"
#include "modes/duel/nb-duel.h"
#include "modes/nb-record-words.h"
#include "play/play-fixture.h"

static NbDuel *duel_of(const PlayFixture *fixture)
{
    return NB_DUEL(play_fixture_get_game(fixture));
}

static gboolean try_to_hide(const PlayFixture *fixture, const char *secret, GError **error)
{
    for (const char *at = secret; *at != '\0'; at++) {
        nb_secret_draft_insert(nb_duel_get_draft(duel_of(fixture)), G_MAXUINT, (guint)(*at - '0'));
    }
    return nb_duel_hide_draft(duel_of(fixture), error);
}

/* The computer's secret is 713. */
static PlayFixture *open_duel(const char *opponent, const char *secret)
{
    PlayFixture *fixture = play_fixture_new(1, "713");

    play_fixture_enter(fixture, "duel", 3);
    play_fixture_deal(fixture, 3, opponent);
    g_assert_true(try_to_hide(fixture, secret, NULL));
    return fixture;
}

/* Player 1 is after 713, and player 2 after 425. */
static PlayFixture *open_friends(void)
{
    PlayFixture *fixture = open_duel("friend", "425");

    g_assert_true(try_to_hide(fixture, "713", NULL));
    return fixture;
}

static void wait_for_computer(const PlayFixture *fixture)
{
    while (nb_duel_awaits_computer(duel_of(fixture))) {
        g_main_context_iteration(NULL, TRUE);
    }
}

static void throw_all(const PlayFixture *fixture, const char *guesses)
{
    g_auto(GStrv) list = g_strsplit(guesses, " ", -1);

    for (guint i = 0; list[i] != NULL; i++) {
        g_assert_true(nb_duel_guess(duel_of(fixture), list[i], NULL));
        wait_for_computer(fixture);
    }
}

static void assert_verdict(const PlayFixture *fixture, NbOutcome outcome, const char *verdict)
{
    g_autoptr(NbGameState) game = play_fixture_dup_state(fixture);

    g_assert_cmpint(game->outcome, ==, outcome);
    assert_words(nb_duel_mode_dup_verdict(game), verdict);
    g_assert_cmpuint(
        g_list_model_get_n_items(G_LIST_MODEL(nb_game_manager_get_records(fixture->manager))), ==,
        1);
    g_assert_false(nb_duel_guess(duel_of(fixture), "987", NULL));
}

static void test_the_bottom_gets_its_turn(void)
{
    g_autoptr(PlayFixture) won = open_friends();
    g_autoptr(PlayFixture) drawn = open_friends();

    throw_all(won, "123 123 713");
    g_assert_cmpint(nb_duel_get_stage(duel_of(won)), ==, NB_DUEL_GUESSING);
    g_assert_true(play_fixture_survives_relaunch(won));
    throw_all(won, "456");
    assert_verdict(won, NB_OUTCOME_WON, "Player 1 wins!");
    throw_all(drawn, "713 425");
    assert_verdict(drawn, NB_OUTCOME_DRAWN, "It is a draw.");
}

static void test_the_bottom_wins_at_once(void)
{
    g_autoptr(PlayFixture) fixture = open_friends();

    throw_all(fixture, "123 425");
    assert_verdict(fixture, NB_OUTCOME_LOST, "Player 2 wins!");
}

static void test_nine_innings_are_a_draw(void)
{
    g_autoptr(PlayFixture) fixture = open_friends();

    throw_all(fixture, "123 123 124 124 125 125 126 126 127 127 128 128 129 129 132 132 134");
    g_assert_cmpint(nb_duel_get_stage(duel_of(fixture)), ==, NB_DUEL_GUESSING);
    throw_all(fixture, "134");
    assert_verdict(fixture, NB_OUTCOME_DRAWN, "It is a draw.");
}

static void test_refused_guess_keeps_the_turn(void)
{
    g_autoptr(PlayFixture) fixture = open_friends();

    throw_all(fixture, "123 456");
    g_assert_false(nb_duel_guess(duel_of(fixture), "123", NULL));
    g_assert_false(nb_duel_guess(duel_of(fixture), "12", NULL));
    g_assert_cmpuint(nb_duel_get_actor(duel_of(fixture)), ==, NB_DUEL_TOP);
}

static void test_each_friend_has_notes(void)
{
    g_autoptr(PlayFixture) fixture = open_friends();

    nb_game_model_cycle_mark(nb_duel_get_side(duel_of(fixture), NB_DUEL_BOTTOM), 7);
    g_assert_true(play_fixture_survives_relaunch(fixture));
    g_assert_cmpint(
        nb_game_model_get_notes(nb_duel_get_side(duel_of(fixture), NB_DUEL_TOP))->marks[7], ==,
        NB_MARK_NONE);
    g_assert_cmpint(
        nb_game_model_get_notes(nb_duel_get_side(duel_of(fixture), NB_DUEL_BOTTOM))->marks[7], ==,
        NB_MARK_OUT);
}

static void assert_open_targets(const PlayFixture *fixture, const char *top, const char *bottom)
{
    const NbCodeText texts[] = {
        nb_code_text(nb_duel_get_open_target(duel_of(fixture), NB_DUEL_TOP)),
        nb_code_text(nb_duel_get_open_target(duel_of(fixture), NB_DUEL_BOTTOM))};

    g_assert_cmpstr(texts[0].str, ==, top);
    g_assert_cmpstr(texts[1].str, ==, bottom);
}

static void test_secrets_stay_hidden(void)
{
    g_autoptr(PlayFixture) friends = open_friends();
    g_autoptr(PlayFixture) computer = open_duel("rookie", "425");

    assert_open_targets(computer, "", "425");
    throw_all(friends, "123");
    assert_open_targets(friends, "", "");
    nb_game_give_up(play_fixture_get_game(friends));
    assert_open_targets(friends, "713", "425");
    assert_verdict(friends, NB_OUTCOME_GAVE_UP, "Player 2 gave up. Player 1 wins!");
}

static void assert_recorded(const PlayFixture *fixture, const char *outcome, const char *details)
{
    g_autoptr(NbGameState) game = play_fixture_dup_state(fixture);

    g_assert_cmpstr(nb_record_words_get_tag(game), ==, outcome);
    assert_words(nb_record_words_dup_details(game, nb_code_text), details);
}

static void test_records_name_the_winner(void)
{
    g_autoptr(PlayFixture) won = open_friends();
    g_autoptr(PlayFixture) conceded = open_friends();
    g_autoptr(PlayFixture) computer = open_duel("rookie", "425");

    throw_all(won, "123 425");
    assert_recorded(won, "Player 2 won",
                    "3 digits · Secret 425 · 0:00 · Player 1 against Player 2");
    throw_all(conceded, "123 456");
    nb_game_give_up(play_fixture_get_game(conceded));
    assert_recorded(conceded, "Player 2 won",
                    "3 digits · Secret 425 · 0:00 · Player 1 against Player 2");
    throw_all(computer, "123");
    nb_game_give_up(play_fixture_get_game(computer));
    assert_recorded(computer, "Gave up", "3 digits · Secret 713 · 0:00 · Opponent: Rookie Rabbit");
}

static void test_hiding(void)
{
    g_autoptr(PlayFixture) fixture = open_duel("friend", "425");
    g_autoptr(GError) error = NULL;

    g_assert_true(play_fixture_survives_relaunch(fixture));
    g_assert_cmpuint(nb_duel_get_actor(duel_of(fixture)), ==, NB_DUEL_BOTTOM);
    g_assert_false(nb_duel_guess(duel_of(fixture), "123", NULL));
    g_assert_false(try_to_hide(fixture, "123456789", NULL));
    g_assert_false(try_to_hide(fixture, "102", NULL));
    g_assert_false(try_to_hide(fixture, "447", &error));
    g_assert_error(error, NB_INPUT_ERROR, NB_INPUT_ERROR_DUPLICATION);
    g_assert_null(strchr(error->message, '4'));
    nb_secret_draft_insert(nb_duel_get_draft(duel_of(fixture)), 0, 9);
    nb_secret_draft_cut(nb_duel_get_draft(duel_of(fixture)), 0, 1);
    g_assert_true(try_to_hide(fixture, "713", NULL));
    throw_all(fixture, "713 123");
    assert_verdict(fixture, NB_OUTCOME_WON, "Player 1 wins!");
}

static void test_beating_the_computer(void)
{
    g_autoptr(PlayFixture) fixture = open_duel("regular", "425");

    throw_all(fixture, "713");
    assert_verdict(fixture, NB_OUTCOME_WON, "Congratulations! You win.");
    play_fixture_deal(fixture, 4, NULL);
    g_assert_cmpstr(nb_duel_get_opponent(duel_of(fixture))->name, ==, "regular");
}

/* The main loop has not run, so the ace cannot have answered. */
static void test_quitting_while_the_ace_thinks(void)
{
    g_autoptr(PlayFixture) fixture = open_duel("ace", "425");
    g_autoptr(GError) error = NULL;

    g_assert_true(nb_duel_guess(duel_of(fixture), "123", NULL));
    g_assert_false(nb_duel_guess(duel_of(fixture), "456", &error));
    g_assert_error(error, NB_DUEL_ERROR, NB_DUEL_ERROR_OUT_OF_TURN);
    g_assert_true(play_fixture_survives_relaunch(fixture));
    wait_for_computer(fixture);
    g_assert_cmpuint(nb_game_model_get_attempts(nb_duel_get_side(duel_of(fixture), NB_DUEL_BOTTOM)),
                     ==, 1);
}

static void play_out(PlayFixture *fixture, NbRules rules)
{
    for (guint i = 0; nb_duel_get_stage(duel_of(fixture)) != NB_DUEL_OVER; i++) {
        const NbCodeText guess = nb_code_text(nb_code_at(rules, i));

        g_assert_true(play_fixture_survives_relaunch(fixture));
        throw_all(fixture, guess.str);
    }
}

static void play_computer(const NbOpponent *opponent, NbRules rules)
{
    g_autoptr(PlayFixture) fixture = play_fixture_new(7, NULL);
    g_autoptr(NbGameState) game = NULL;

    play_fixture_enter_with(fixture, nb_mode_find("duel"), rules);
    nb_game_manager_start(fixture->manager, rules, opponent->name);
    nb_duel_hide_random(duel_of(fixture));
    play_out(fixture, rules);
    game = play_fixture_dup_state(fixture);
    g_assert_cmpuint(nb_game_state_get_side(game, 1)->turns->len, ==,
                     nb_game_state_count_attempts(game));
    g_assert_true(opponent->level < NB_LEVEL_REGULAR || game->outcome == NB_OUTCOME_LOST);
}

static void test_whole_games(void)
{
    for (guint set = 0; set < RULE_SET_COUNT; set++) {
        play_computer(nb_opponent_at(set), all_rule_sets[set]);
        play_computer(nb_opponent_at(NB_LEVEL_BEAR + set % 2), all_rule_sets[set]);
        play_computer(nb_opponent_at(NB_LEVEL_ACE), all_rule_sets[set]);
    }
}

/* After no strike and two balls, release 1.0.0 threw the second of these. */
static void follow_former_book(NbGameState *game)
{
    NbSide *side = nb_game_state_get_side(game, NB_DUEL_BOTTOM);

    g_array_index(side->turns, NbClue, 0) = nb_clue_judge(side->secret, code_of("12345"));
    g_array_index(side->turns, NbClue, 1) = nb_clue_judge(side->secret, code_of("23678"));
}

static void test_the_ace_goes_on_from_a_former_book(void)
{
    g_autoptr(PlayFixture) fixture = play_fixture_new(1, "98765");
    g_autoptr(NbGameState) game = NULL;

    play_fixture_enter(fixture, "duel", 5);
    play_fixture_deal(fixture, 5, "ace");
    g_assert_true(try_to_hide(fixture, "96712", NULL));
    throw_all(fixture, "56789 45678");
    follow_former_book(play_fixture_get_stored(fixture));
    play_fixture_relaunch(fixture);
    play_fixture_enter(fixture, "duel", 5);
    play_out(fixture, (NbRules){.length = 5});
    game = play_fixture_dup_state(fixture);
    g_assert_cmpint(game->outcome, ==, NB_OUTCOME_LOST);
    g_assert_true(nb_code_equal(
        g_array_index(nb_game_state_get_side(game, NB_DUEL_BOTTOM)->turns, NbClue, 1).guess,
        code_of("23678")));
}

static NbCode opening_against(const char *secret)
{
    g_autoptr(PlayFixture) fixture = open_duel("ace", secret);
    g_autoptr(NbGameState) game = NULL;

    throw_all(fixture, "123");
    game = play_fixture_dup_state(fixture);
    return g_array_index(nb_game_state_get_side(game, 1)->turns, NbClue, 0).guess;
}

static void test_the_secret_does_not_sway_the_computer(void)
{
    g_assert_true(nb_code_equal(opening_against("425"), opening_against("987")));
}

static void steal_turn(NbGameState *game)
{
    g_array_set_size(nb_game_state_get_side(game, NB_DUEL_TOP)->turns, 0);
}

static void rename_opponent(NbGameState *game)
{
    game->mode_text[0] = 'x';
}

static void forget_secret(NbGameState *game)
{
    nb_game_state_get_side(game, NB_DUEL_TOP)->secret = NB_CODE_UNKNOWN;
}

static void slip_in_win(NbGameState *game)
{
    NbSide *side = nb_game_state_get_side(game, NB_DUEL_BOTTOM);

    g_array_index(side->turns, NbClue, 0) = nb_clue_judge(side->secret, side->secret);
}

static void drop_side(NbGameState *game)
{
    g_ptr_array_set_size(game->sides, 1);
}

static void test_broken_duel_is_skipped(void)
{
    void (*const tampers[])(NbGameState * game) = {steal_turn, rename_opponent, forget_secret,
                                                   slip_in_win, drop_side};

    for (guint i = 0; i < G_N_ELEMENTS(tampers); i++) {
        g_autoptr(PlayFixture) fixture = open_friends();

        throw_all(fixture, "123 456");
        tampers[i](play_fixture_get_stored(fixture));
        g_assert_false(play_fixture_survives_relaunch(fixture));
    }
}

static void assert_series(const PlayFixture *fixture, const char *score)
{
    assert_words(nb_duel_mode_dup_series(nb_duel_get_opponent(duel_of(fixture)),
                                         nb_game_manager_get_records(fixture->manager)),
                 score);
}

/* Whoever starts hides 425 and is after 713. */
static void start_next_duel(PlayFixture *fixture, const char *starter)
{
    play_fixture_deal(fixture, 3, NULL);
    g_assert_cmpstr(nb_opponent_name_side(nb_duel_get_opponent(duel_of(fixture)), NB_DUEL_TOP), ==,
                    starter);
    g_assert_true(try_to_hide(fixture, "425", NULL));
    g_assert_true(try_to_hide(fixture, "713", NULL));
}

static void test_friends_start_in_turn_and_keep_the_score(void)
{
    g_autoptr(PlayFixture) fixture = open_friends();
    g_autoptr(NbGameState) second = NULL;

    g_assert_null(nb_duel_mode_dup_series(nb_duel_get_opponent(duel_of(fixture)),
                                          nb_game_manager_get_records(fixture->manager)));
    throw_all(fixture, "123 425");
    start_next_duel(fixture, "Player 2");
    throw_all(fixture, "713 123");
    second = play_fixture_dup_state(fixture);
    assert_words(nb_duel_mode_dup_verdict(second), "Player 2 wins!");
    g_assert_cmpstr(nb_record_words_get_tag(second), ==, "Player 2 won");
    start_next_duel(fixture, "Player 1");
    throw_all(fixture, "713 425");
    start_next_duel(fixture, "Player 2");
    throw_all(fixture, "123 456");
    nb_game_give_up(play_fixture_get_game(fixture));
    assert_series(fixture, "Wins so far: Player 1 has 1, Player 2 has 2, with 1 draw");
}

static void test_the_starter_is_stored(void)
{
    g_autoptr(PlayFixture) fixture = open_friends();
    guint32 seed = 0;

    throw_all(fixture, "123 425");
    start_next_duel(fixture, "Player 2");
    throw_all(fixture, "123");
    g_assert_true(play_fixture_survives_relaunch(fixture));
    g_assert_cmpuint(nb_duel_get_opponent(duel_of(fixture))->starter, ==, 1);
    g_assert_cmpuint(nb_opponent_read_text("friend 7", &seed)->starter, ==, 0);
    g_assert_null(nb_opponent_read_text("friend 7 3", &seed));
    g_assert_null(nb_opponent_read_text("ace 7 2", &seed));
}

static void assert_notes_are_stored(PlayFixture *fixture)
{
    const NbNotes shown = *nb_game_model_get_notes(nb_duel_get_side(duel_of(fixture), NB_DUEL_TOP));

    play_fixture_kill(fixture);
    play_fixture_enter(fixture, "duel", 3);
    g_assert_cmpmem(nb_game_model_get_notes(nb_duel_get_side(duel_of(fixture), NB_DUEL_TOP)),
                    sizeof shown, &shown, sizeof shown);
}

static void test_every_change_of_the_notes_is_stored(void)
{
    g_autoptr(PlayFixture) fixture = open_duel("rookie", "425");

    nb_game_model_cycle_mark(nb_duel_get_side(duel_of(fixture), NB_DUEL_TOP), 7);
    g_assert_true(nb_game_model_undo_note(nb_duel_get_side(duel_of(fixture), NB_DUEL_TOP)));
    assert_notes_are_stored(fixture);
    g_assert_true(nb_game_model_cycle_place(nb_duel_get_side(duel_of(fixture), NB_DUEL_TOP), 1, 7));
    assert_notes_are_stored(fixture);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/duel/bottom-gets-its-turn", test_the_bottom_gets_its_turn);
    g_test_add_func("/duel/bottom-wins", test_the_bottom_wins_at_once);
    g_test_add_func("/duel/nine-innings", test_nine_innings_are_a_draw);
    g_test_add_func("/duel/refused-guess", test_refused_guess_keeps_the_turn);
    g_test_add_func("/duel/notes", test_each_friend_has_notes);
    g_test_add_func("/duel/secrets-stay-hidden", test_secrets_stay_hidden);
    g_test_add_func("/duel/hiding", test_hiding);
    g_test_add_func("/duel/computer/beaten", test_beating_the_computer);
    g_test_add_func("/duel/computer/quit-while-thinking", test_quitting_while_the_ace_thinks);
    g_test_add_func("/duel/computer/whole-games", test_whole_games);
    g_test_add_func("/duel/computer/former-book", test_the_ace_goes_on_from_a_former_book);
    g_test_add_func("/duel/computer/blind", test_the_secret_does_not_sway_the_computer);
    g_test_add_func("/duel/broken-is-skipped", test_broken_duel_is_skipped);
    g_test_add_func("/duel/records-name-the-winner", test_records_name_the_winner);
    g_test_add_func("/duel/series", test_friends_start_in_turn_and_keep_the_score);
    g_test_add_func("/duel/starter-is-stored", test_the_starter_is_stored);
    g_test_add_func("/duel/notes-are-stored", test_every_change_of_the_notes_is_stored);
    return g_test_run();
}
