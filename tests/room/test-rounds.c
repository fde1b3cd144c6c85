/* A room's rules, with no socket. */
#include "core/nb-candidates.h"
#include "modes/room/nb-entry-private.h"
#include "modes/room/nb-ranking.h"
#include "modes/room/nb-room-words.h"
#include "room/nb-results.h"
#include "room/room-fixture.h"
#include "support/programs.h"

static NbEntryStage stage_of(const RoomFixture *fixture, guint number)
{
    return nb_entry_get_stage(room_fixture_get_entry(fixture, number));
}

static gboolean is_over(const RoomFixture *fixture)
{
    return nb_room_get_round(fixture->room)->is_over;
}

static void assert_refused(RoomFixture *fixture, gint64 number, NbRoomError code)
{
    g_autoptr(GError) error = NULL;

    nb_room_join(fixture->room, number, "other", &error);
    g_assert_error(error, NB_ROOM_ERROR, (int)code);
}

static void test_seats(void)
{
    g_autoptr(RoomFixture) fixture = room_fixture_new(NULL, "135");
    NbDoor door = {g_intern_string("127.0.0.1"), 1, "000000", FALSE};

    nb_room_set_door(fixture->room, door);
    room_fixture_seat(fixture, "12");
    room_fixture_begin(fixture, NB_ROUND_RACE, 3);
    room_fixture_throw(fixture, 12, "123");
    assert_refused(fixture, 0, NB_ROOM_ERROR_NO_SUCH_NUMBER);
    assert_refused(fixture, 100, NB_ROOM_ERROR_NO_SUCH_NUMBER);
    assert_refused(fixture, (1LL << 32) + 5, NB_ROOM_ERROR_NO_SUCH_NUMBER);
    assert_refused(fixture, 12, NB_ROOM_ERROR_TAKEN);
    door.is_locked = TRUE;
    nb_room_set_door(fixture->room, door);
    assert_refused(fixture, 13, NB_ROOM_ERROR_LOCKED);
    nb_room_free_seat(fixture->room, nb_room_find_number(fixture->room, 12));
    g_assert_null(nb_room_find_key(fixture->room, "12"));
    room_fixture_seat(fixture, "12");
    g_assert_cmpuint(nb_entry_count_attempts(room_fixture_get_entry(fixture, 12)), ==, 1);
}

static void seat_everyone(RoomFixture *fixture)
{
    for (guint number = 1; number <= NB_MOST_GUESTS; number++) {
        nb_room_join(fixture->room, number, "key", NULL);
    }
}

static void test_own_secrets(void)
{
    g_autoptr(RoomFixture) fixture = room_fixture_new(NULL, "");
    g_autoptr(GHashTable) secrets = g_hash_table_new(NULL, NULL);

    seat_everyone(fixture);
    room_fixture_begin(fixture, NB_ROUND_RACE, 3);
    for (guint number = 1; number <= NB_MOST_GUESTS; number++) {
        const NbCode secret = room_fixture_get_entry(fixture, number)->target;

        g_hash_table_add(secrets, (gpointer)g_intern_string(nb_code_text(secret).str));
    }
    g_assert_cmpuint(g_hash_table_size(secrets), ==, NB_MOST_GUESTS);
}

static void test_race(void)
{
    g_autoptr(RoomFixture) fixture = room_fixture_new(NULL, "1357 5896 2468");
    double run = 0;

    room_fixture_seat(fixture, "7 3");
    room_fixture_begin(fixture, NB_ROUND_RACE, 3);
    room_fixture_throw(fixture, 7, "1234");
    run = nb_entry_get_run(room_fixture_get_entry(fixture, 7));
    room_fixture_throw(fixture, 7, "1375");
    g_assert_cmpfloat(run, >, 0);
    g_assert_cmpfloat(nb_entry_get_run(room_fixture_get_entry(fixture, 7)), >, run);
    g_assert_cmpfloat(nb_entry_get_run(room_fixture_get_entry(fixture, 7)), <, 1);
    room_fixture_throw(fixture, 7, "1357");
    room_fixture_seat(fixture, "1");
    room_fixture_throw(fixture, 3, "5896");
    g_assert_cmpuint(nb_room_get_round(fixture->room)->last_home->number, ==, 3);
    g_assert_false(is_over(fixture));
    room_fixture_throw(fixture, 1, "2468");
    g_assert_true(is_over(fixture));
}

static void assert_same_puzzle(const NbEntry *entry, const NbEntry *first)
{
    const NbRules rules = entry->round->setup.rules;
    g_autoptr(GArray) fitting = nb_candidates_list(rules, nb_clues_of_array(entry->given));

    g_assert_cmpuint(fitting->len, ==, 1);
    g_assert_true(nb_code_equal(g_array_index(fitting, NbCode, 0), entry->target));
    g_assert_cmpuint(entry->given->len, ==, first->given->len);
    for (guint i = 0; i < entry->given->len; i++) {
        const NbClue clue = g_array_index(entry->given, NbClue, i);

        g_assert_true(nb_code_obeys(clue.guess, rules));
        g_assert_true(nb_result_equal(clue.result, g_array_index(first->given, NbClue, i).result));
    }
}

static void test_puzzle(void)
{
    g_autoptr(RoomFixture) fixture = room_fixture_new(NULL, "");

    seat_everyone(fixture);
    for (guint i = 0; i < RULE_SET_COUNT; i++) {
        nb_room_begin_round(fixture->room, (NbRoundSetup){NB_ROUND_PUZZLE, all_rule_sets[i], 0, 0},
                            NULL);
        for (guint number = 1; number <= NB_MOST_GUESTS; number += 7) {
            assert_same_puzzle(room_fixture_get_entry(fixture, number),
                               room_fixture_get_entry(fixture, 1));
        }
    }
}

static void test_wrong_answer(void)
{
    g_autoptr(RoomFixture) fixture = room_fixture_new(NULL, "135 589");
    guint count = 0;

    room_fixture_seat(fixture, "1 2");
    room_fixture_begin(fixture, NB_ROUND_PUZZLE, 3);
    room_fixture_throw(fixture, 1, "153");
    g_assert_cmpfloat(nb_entry_get_run(room_fixture_get_entry(fixture, 1)), ==, 0);
    room_fixture_throw(fixture, 1, "135");
    room_fixture_throw(fixture, 2, "589");
    room_fixture_await_reviews(fixture);
    g_assert_cmpuint(nb_entry_count_stars(room_fixture_get_entry(fixture, 1)), ==, 2);
    g_assert_cmpuint(nb_entry_count_stars(room_fixture_get_entry(fixture, 2)), ==, 3);
    g_assert_nonnull(nb_round_find_missed(nb_room_get_round(fixture->room), &count));
    g_assert_cmpuint(count, ==, 1);
}

/* Guest 1 has the top, as the others come late. */
static RoomFixture *new_duel(const char *latecomers)
{
    RoomFixture *fixture = room_fixture_new(NULL, "975");

    room_fixture_seat(fixture, "1");
    room_fixture_begin(fixture, NB_ROUND_DUEL, 3);
    room_fixture_seat(fixture, latecomers);
    nb_entry_hide(room_fixture_get_entry(fixture, 2), code_of("246"));
    g_assert_cmpint(stage_of(fixture, 2), ==, NB_ENTRY_WAITING);
    nb_entry_hide(room_fixture_get_entry(fixture, 1), code_of("135"));
    return fixture;
}

static NbOutcome outcome_of(const RoomFixture *fixture, guint number)
{
    return nb_entry_get_outcome(room_fixture_get_entry(fixture, number));
}

static void test_duel(void)
{
    g_autoptr(RoomFixture) fixture = new_duel("2 3");

    g_assert_cmpint(stage_of(fixture, 2), ==, NB_ENTRY_WAITING);
    room_fixture_throw(fixture, 1, "123");
    room_fixture_throw(fixture, 2, "135");
    g_assert_cmpint(outcome_of(fixture, 1), ==, NB_OUTCOME_LOST);
    g_assert_cmpint(outcome_of(fixture, 2), ==, NB_OUTCOME_WON);
    g_assert_false(is_over(fixture));
    nb_entry_hide(room_fixture_get_entry(fixture, 3), NB_CODE_UNKNOWN);
    room_fixture_throw(fixture, 3, "123 975");
    g_assert_cmpuint(
        nb_game_model_get_attempts(nb_entry_get_rival_model(room_fixture_get_entry(fixture, 3))),
        ==, 2);
    g_assert_true(is_over(fixture));
}

static void test_draw(void)
{
    g_autoptr(RoomFixture) fixture = new_duel("2");

    room_fixture_throw(fixture, 1, "246");
    g_assert_cmpint(outcome_of(fixture, 1), ==, NB_OUTCOME_UNFINISHED);
    g_assert_false(nb_code_is_known(nb_entry_get_secret(room_fixture_get_entry(fixture, 2))));
    room_fixture_throw(fixture, 2, "135");
    room_fixture_await_reviews(fixture);
    for (guint number = 1; number <= 2; number++) {
        g_assert_cmpint(outcome_of(fixture, number), ==, NB_OUTCOME_DRAWN);
        g_assert_cmpuint(nb_entry_count_stars(room_fixture_get_entry(fixture, number)), ==, 3);
    }
}

/* The one who is removed has hit, and waits for a review. */
static void test_rival_removed(void)
{
    g_autoptr(RoomFixture) fixture = new_duel("2");

    room_fixture_throw(fixture, 1, "246");
    nb_room_remove(fixture->room, nb_room_find_number(fixture->room, 1));
    room_fixture_await_reviews(fixture);
    g_assert_cmpint(stage_of(fixture, 2), ==, NB_ENTRY_HIDING);
    g_assert_null(nb_entry_get_rival(room_fixture_get_entry(fixture, 2)));
    room_fixture_seat(fixture, "1");
    g_assert_nonnull(nb_entry_get_rival(room_fixture_get_entry(fixture, 2)));
    g_assert_cmpuint(nb_entry_count_attempts(room_fixture_get_entry(fixture, 1)), ==, 0);
}

static void test_hit_outlasts_rival(void)
{
    g_autoptr(RoomFixture) fixture = new_duel("2");

    room_fixture_throw(fixture, 1, "246");
    nb_room_remove(fixture->room, nb_room_find_number(fixture->room, 2));
    g_assert_cmpint(outcome_of(fixture, 1), ==, NB_OUTCOME_WON);
    g_assert_true(is_over(fixture));
}

static void test_absent_meet_absent(void)
{
    g_autoptr(RoomFixture) fixture = room_fixture_new(NULL, "");

    room_fixture_seat(fixture, "1 2 3 4 5");
    fake_time_advance(G_TIME_SPAN_MINUTE);
    room_fixture_seat(fixture, "11 12 13 14 15");
    room_fixture_begin(fixture, NB_ROUND_DUEL, 3);
    for (guint number = 1; number <= 5; number++) {
        const NbEntry *rival = nb_entry_get_rival(room_fixture_get_entry(fixture, number));

        g_assert_true(rival == NULL || rival->guest->number <= 5);
    }
}

/* "7:1 3:1 (5)": each guest with their place, or in parentheses where it is not shown. */
static void assert_ranking(GArray *taken, const char *expected)
{
    g_autoptr(GArray) ranking = taken;
    g_autoptr(GString) text = g_string_new(NULL);

    for (guint i = 0; i < ranking->len; i++) {
        const NbStanding standing = g_array_index(ranking, NbStanding, i);

        if (standing.is_shown) {
            g_string_append_printf(text, "%u:%u ", standing.guest->number, standing.place);
        } else {
            g_string_append_printf(text, "(%u) ", standing.guest->number);
        }
    }
    g_assert_cmpstr(g_strchomp(text->str), ==, expected);
}

/* 123 and then 124 wastes a throw after "Nothing". */
static RoomFixture *new_series(void)
{
    RoomFixture *fixture = room_fixture_new(NULL, "789 789 789 789 789 789 789 456 456 456");

    room_fixture_seat(fixture, "1 2 3 4 5 6 7");
    room_fixture_begin(fixture, NB_ROUND_RACE, 3);
    room_fixture_throw(fixture, 2, "123 124 125 789");
    room_fixture_throw(fixture, 6, "123 124 789");
    room_fixture_throw(fixture, 1, "123 456 124 125 789");
    room_fixture_throw(fixture, 5, "123 789");
    room_fixture_throw(fixture, 3, "123 789");
    room_fixture_throw(fixture, 4, "123");
    nb_room_end_round(fixture->room);
    room_fixture_await_reviews(fixture);
    return fixture;
}

static void test_ranking(void)
{
    g_autoptr(RoomFixture) fixture = new_series();

    assert_ranking(nb_ranking_of_round(nb_room_get_round(fixture->room)),
                   "3:1 5:1 6:3 (1) (2) (4) (7)");
    room_fixture_begin(fixture, NB_ROUND_RACE, 3);
    room_fixture_throw(fixture, 1, "456");
    room_fixture_throw(fixture, 3, "123 124 125");
    nb_room_end_round(fixture->room);
    room_fixture_await_reviews(fixture);
    assert_ranking(nb_ranking_of_series(fixture->room), "1:1 3:2 5:2 (2) (4) (6) (7)");
}

/* The first @hits guests hit at once, and the others throw nothing. */
static void assert_ranking_of_tie(const char *numbers, guint hits, const char *expected)
{
    g_autoptr(RoomFixture) fixture = room_fixture_new(NULL, "789 789 789 789");

    room_fixture_seat(fixture, numbers);
    room_fixture_begin(fixture, NB_ROUND_RACE, 3);
    for (guint number = 1; number <= hits; number++) {
        room_fixture_throw(fixture, number, "789");
    }
    nb_room_end_round(fixture->room);
    room_fixture_await_reviews(fixture);
    assert_ranking(nb_ranking_of_round(nb_room_get_round(fixture->room)), expected);
}

static void test_a_tie_leaves_nobody_alone(void)
{
    assert_ranking_of_tie("1 2 3 4", 3, "(1) (2) (3) (4)");
    assert_ranking_of_tie("1 2 3 4", 2, "1:1 2:1 (3) (4)");
    assert_ranking_of_tie("1 2 3", 3, "1:1 2:1 3:1");
    assert_ranking_of_tie("1 2", 1, "1:1 (2)");
}

static void test_results(void)
{
    g_autoptr(RoomFixture) fixture = new_series();
    g_autofree char *csv = NULL;

    nb_room_rename(fixture->room, nb_room_find_number(fixture->room, 5), "=1+1,\"민수");
    nb_room_remove(fixture->room, nb_room_find_number(fixture->room, 2));
    room_fixture_seat(fixture, "12");
    csv = nb_results_dup_csv(fixture->room);
    assert_contains(csv, "\xef\xbb\xbfRound,Mode,Level,Digits,Zero allowed,Number,Name,Outcome,"
                         "Attempts,Stars,Place,Secret,Guesses,Opponent,To practise\r\n"
                         "1,Home Run Derby,,3,0,1,Tiger,Won,5,2,4,7 8 9,");
    assert_contains(csv,
                    "\n1,Home Run Derby,,3,0,4,Squirrel,Not finished,1,0,,7 8 9,1 2 3 (0B 0S),,"
                    "\r\n1,Home Run Derby,,3,0,5,\"'=1+1,\"\"민수\",Won,2,3,1,7 8 9,");
    g_assert_true(g_str_has_suffix(csv, "1,Home Run Derby,,3,0,7,Giraffe,,,,,,,,\r\n"
                                        "1,Home Run Derby,,3,0,12,Fox,,,,,,,,\r\n"));
    g_assert_null(strstr(csv, "Penguin"));
}

static void test_missed_technique(void)
{
    g_autoptr(RoomFixture) fixture = new_series();
    guint count = 0;
    const NbLesson *lesson = nb_round_find_missed(nb_room_get_round(fixture->room), &count);
    g_autofree char *review = nb_entry_dup_review(room_fixture_get_entry(fixture, 6));

    g_assert_true(lesson == nb_lesson_for_technique(NB_TECHNIQUE_MATCHES_USED_UP));
    g_assert_cmpuint(count, >=, 2);
    assert_contains(review, "Inning 2’s throw cost the third star.");
    assert_contains(review, lesson->title);
}

static void test_clock(void)
{
    g_autoptr(RoomFixture) fixture = room_fixture_new(NULL, "");

    room_fixture_seat(fixture, "1");
    room_fixture_begin(fixture, NB_ROUND_RACE, 3);
    nb_room_tick(fixture->room);
    g_assert_false(is_over(fixture));
    nb_room_begin_round(fixture->room, (NbRoundSetup){.rules.length = 3, .seconds = 2}, NULL);
    nb_room_tick(fixture->room);
    g_assert_false(is_over(fixture));
    nb_room_tick(fixture->room);
    g_assert_cmpint(stage_of(fixture, 1), ==, NB_ENTRY_OVER);
}

static void test_most_rounds(void)
{
    g_autoptr(RoomFixture) fixture = room_fixture_new(NULL, "");
    g_autoptr(GError) error = NULL;

    for (guint i = 0; i < NB_MOST_ROUNDS; i++) {
        room_fixture_begin(fixture, NB_ROUND_RACE, 3);
    }
    nb_room_begin_round(fixture->room, (NbRoundSetup){.rules.length = 3}, &error);
    g_assert_error(error, NB_ROOM_ERROR, NB_ROOM_ERROR_TOO_MANY_ROUNDS);
    g_assert_false(is_over(fixture));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/rounds/seats", test_seats);
    g_test_add_func("/rounds/own-secrets", test_own_secrets);
    g_test_add_func("/rounds/race", test_race);
    g_test_add_func("/rounds/puzzle", test_puzzle);
    g_test_add_func("/rounds/wrong-answer", test_wrong_answer);
    g_test_add_func("/rounds/duel", test_duel);
    g_test_add_func("/rounds/draw", test_draw);
    g_test_add_func("/rounds/rival-removed", test_rival_removed);
    g_test_add_func("/rounds/hit-outlasts-rival", test_hit_outlasts_rival);
    g_test_add_func("/rounds/absent-meet-absent", test_absent_meet_absent);
    g_test_add_func("/rounds/ranking", test_ranking);
    g_test_add_func("/rounds/tie", test_a_tie_leaves_nobody_alone);
    g_test_add_func("/rounds/results", test_results);
    g_test_add_func("/rounds/missed-technique", test_missed_technique);
    g_test_add_func("/rounds/clock", test_clock);
    g_test_add_func("/rounds/most-rounds", test_most_rounds);
    return g_test_run();
}
