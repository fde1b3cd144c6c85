#include "core/nb-game-check.h"
#include "modes/reverse/nb-reverse-mode.h"
#include "modes/reverse/nb-reverse.h"
#include "play/play-fixture.h"

static NbReverse *reverse_of(const PlayFixture *fixture)
{
    return NB_REVERSE(play_fixture_get_game(fixture));
}

static NbReverseStage wait_for_stage(const PlayFixture *fixture)
{
    while (nb_reverse_get_stage(reverse_of(fixture)) == NB_REVERSE_THINKING) {
        g_main_context_iteration(NULL, TRUE);
    }
    return nb_reverse_get_stage(reverse_of(fixture));
}

static guint count_answers(const PlayFixture *fixture)
{
    return nb_reverse_get_clues(reverse_of(fixture)).count;
}

static void answer(const PlayFixture *fixture, NbResult result)
{
    g_assert_cmpint(wait_for_stage(fixture), ==, NB_REVERSE_ASKING);
    g_assert_true(nb_reverse_answer(reverse_of(fixture), count_answers(fixture), result, NULL));
}

static void answer_truly(const PlayFixture *fixture, NbCode secret)
{
    while (wait_for_stage(fixture) == NB_REVERSE_ASKING) {
        answer(fixture, nb_code_judge(secret, nb_reverse_get_guess(reverse_of(fixture))));
    }
}

static void assert_found(const PlayFixture *fixture, NbCode secret)
{
    g_autoptr(NbGameState) game = play_fixture_dup_state(fixture);

    g_assert_cmpint(game->outcome, ==, NB_OUTCOME_WON);
    g_assert_true(nb_code_equal(nb_game_state_get_side(game, 0)->secret, secret));
    g_assert_nonnull(nb_record_list_find(nb_game_manager_get_records(fixture->manager), game->id));
}

static void assert_doubts(const PlayFixture *fixture, const char *expected)
{
    g_autoptr(GArray) doubts = nb_reverse_list_doubts(reverse_of(fixture));
    g_autoptr(GString) text = g_string_new(NULL);

    for (guint i = 0; i < doubts->len; i++) {
        g_string_append_printf(text, "%u", g_array_index(doubts, guint, i) + 1);
    }
    g_assert_cmpstr(text->str, ==, expected);
}

/* Takes up a stored game with these answers. */
static PlayFixture *open_with(const NbClue *answers, guint count)
{
    PlayFixture *fixture = play_fixture_new(1, NULL);

    play_fixture_enter(fixture, "reverse", 3);
    g_array_append_vals(nb_game_state_get_side(play_fixture_get_stored(fixture), 0)->turns, answers,
                        count);
    play_fixture_relaunch(fixture);
    play_fixture_enter(fixture, "reverse", 3);
    return fixture;
}

/* For 425, the second answer should have been a ball and a strike. */
static PlayFixture *open_contradicted(void)
{
    const NbClue answers[] = {{code_of("123"), {.strikes = 1}},
                              {code_of("456"), {0}},
                              {code_of("312"), {.balls = 1}},
                              {code_of("789"), {0}}};

    return open_with(answers, G_N_ELEMENTS(answers));
}

static void test_finds_the_number(void)
{
    for (guint32 seed = 0; seed < 3 * RULE_SET_COUNT; seed++) {
        const NbRules rules = all_rule_sets[seed % RULE_SET_COUNT];
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        g_autoptr(PlayFixture) fixture = play_fixture_new(seed, NULL);
        const NbCode secret = nb_code_draw(rules, rand);

        play_fixture_enter_with(fixture, nb_mode_find("reverse"), rules);
        answer_truly(fixture, secret);
        assert_found(fixture, secret);
        g_assert_cmpuint(count_answers(fixture), <=, 9);
    }
}

static gboolean can_happen(NbRules rules, NbResult result)
{
    for (guint i = 0; i < nb_rules_count_codes(rules); i++) {
        if (nb_clue_fits((NbClue){nb_code_at(rules, 0), result}, nb_code_at(rules, i))) {
            return TRUE;
        }
    }
    return FALSE;
}

static void test_exactly_the_impossible_answers_are_refused(void)
{
    for (guint set = 0; set < RULE_SET_COUNT; set++) {
        for (guint i = 0; i < 49; i++) {
            const NbResult result = {.strikes = (guint8)(i / 7), .balls = (guint8)(i % 7)};

            g_assert_cmpint(nb_game_check_result(all_rule_sets[set], result, NULL), ==,
                            can_happen(all_rule_sets[set], result));
        }
    }
}

static void test_refusal_changes_nothing(void)
{
    g_autoptr(PlayFixture) fixture = open_with(NULL, 0);
    g_autoptr(GError) error = NULL;

    wait_for_stage(fixture);
    g_assert_false(nb_reverse_answer(reverse_of(fixture), 0, (NbResult){2, 1}, &error));
    g_assert_error(error, NB_ANSWER_ERROR, NB_ANSWER_ERROR_LONE_BALL);
    g_assert_cmpuint(count_answers(fixture), ==, 0);
    g_assert_cmpint(nb_reverse_get_stage(reverse_of(fixture)), ==, NB_REVERSE_ASKING);
}

static void test_resumed_game_asks_the_same(void)
{
    g_autoptr(PlayFixture) fixture = open_with(NULL, 0);
    NbCode asked;

    answer(fixture, (NbResult){.balls = 1});
    wait_for_stage(fixture);
    asked = nb_reverse_get_guess(reverse_of(fixture));
    g_assert_true(play_fixture_survives_relaunch(fixture));
    wait_for_stage(fixture);
    g_assert_true(nb_code_equal(nb_reverse_get_guess(reverse_of(fixture)), asked));
    nb_game_give_up(play_fixture_get_game(fixture));
    g_assert_cmpint(wait_for_stage(fixture), ==, NB_REVERSE_OVER);
}

static void test_correcting(void)
{
    g_autoptr(PlayFixture) fixture = open_contradicted();

    g_assert_cmpint(wait_for_stage(fixture), ==, NB_REVERSE_CONTRADICTED);
    assert_doubts(fixture, "24");
    g_assert_true(play_fixture_survives_relaunch(fixture));
    g_assert_true(nb_reverse_answer(reverse_of(fixture), 1, (NbResult){1, 1}, NULL));
    g_assert_cmpuint(count_answers(fixture), ==, 4);
    answer_truly(fixture, code_of("425"));
    assert_found(fixture, code_of("425"));
}

static void test_telling(void)
{
    g_autoptr(PlayFixture) fixture = open_contradicted();

    g_assert_false(nb_reverse_tell(reverse_of(fixture), "44", NULL));
    assert_doubts(fixture, "24");
    g_assert_true(nb_reverse_tell(reverse_of(fixture), "712", NULL));
    assert_doubts(fixture, "134");
    g_assert_true(nb_reverse_tell(reverse_of(fixture), "425", NULL));
    assert_doubts(fixture, "2");
    nb_reverse_mend(reverse_of(fixture));
    g_assert_false(nb_code_is_known(nb_reverse_get_told(reverse_of(fixture))));
    answer_truly(fixture, code_of("425"));
    assert_found(fixture, code_of("425"));
}

static void test_told_number_was_guessed_earlier(void)
{
    g_autoptr(PlayFixture) fixture = open_contradicted();

    g_assert_true(nb_reverse_tell(reverse_of(fixture), "456", NULL));
    nb_reverse_mend(reverse_of(fixture));
    assert_found(fixture, code_of("456"));
    g_assert_cmpuint(count_answers(fixture), ==, 2);
}

static void test_contradicted_hit_tells_the_number(void)
{
    const NbClue answers[] = {{code_of("123"), {0}}, {code_of("425"), {.strikes = 3}}};
    g_autoptr(PlayFixture) fixture = open_with(answers, G_N_ELEMENTS(answers));

    g_assert_true(nb_code_equal(nb_reverse_get_told(reverse_of(fixture)), code_of("425")));
    assert_doubts(fixture, "1");
    g_assert_true(nb_reverse_answer(reverse_of(fixture), 0, (NbResult){.strikes = 1}, NULL));
    assert_found(fixture, code_of("425"));
}

/* However the player slips, telling the number always leads to its being found. */
static void play_carelessly(guint32 seed)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
    g_autoptr(PlayFixture) fixture = play_fixture_new(seed, NULL);
    const NbCode secret = nb_code_draw((NbRules){.length = 3}, rand);
    const NbCodeText text = nb_code_text(secret);

    play_fixture_enter(fixture, "reverse", 3);
    while (wait_for_stage(fixture) == NB_REVERSE_ASKING) {
        answer(fixture, (NbResult){.strikes = (guint8)g_rand_boolean(rand),
                                   .balls = (guint8)g_rand_int_range(rand, 0, 3)});
    }
    g_assert_true(nb_reverse_tell(reverse_of(fixture), text.str, NULL));
    nb_reverse_mend(reverse_of(fixture));
    answer_truly(fixture, secret);
    assert_found(fixture, secret);
}

static void test_careless_players(void)
{
    for (guint32 seed = 0; seed < 40; seed++) {
        play_carelessly(seed);
    }
}

static void test_broken_game_is_skipped(void)
{
    const NbClue broken[] = {
        {code_of("123"), {2, 1}}, {code_of("1234"), {0}}, {code_of("123"), {.strikes = 3}}};

    for (guint i = 0; i < G_N_ELEMENTS(broken); i++) {
        g_autoptr(PlayFixture) fixture = open_with(&broken[i], 1);

        g_assert_cmpuint(count_answers(fixture), ==, 0);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/reverse/finds-the-number", test_finds_the_number);
    g_test_add_func("/reverse/impossible", test_exactly_the_impossible_answers_are_refused);
    g_test_add_func("/reverse/refusal", test_refusal_changes_nothing);
    g_test_add_func("/reverse/resumed", test_resumed_game_asks_the_same);
    g_test_add_func("/reverse/correcting", test_correcting);
    g_test_add_func("/reverse/telling", test_telling);
    g_test_add_func("/reverse/guessed-earlier", test_told_number_was_guessed_earlier);
    g_test_add_func("/reverse/contradicted-hit", test_contradicted_hit_tells_the_number);
    g_test_add_func("/reverse/careless-players", test_careless_players);
    g_test_add_func("/reverse/broken-is-skipped", test_broken_game_is_skipped);
    return g_test_run();
}
