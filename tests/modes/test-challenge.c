#include "modes/challenge/nb-challenge.h"
#include "modes/nb-base32.h"
#include "play/play-fixture.h"

#define CODE_OF_425 "NB-014QK-BAWTN"

static const char alphabet[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

static void assert_finds(const char *text, const char *secret)
{
    g_autoptr(GError) error = NULL;
    NbChallenge challenge = {0};

    nb_challenge_find(text, &challenge, &error);
    g_assert_no_error(error);
    g_assert_true(nb_code_equal(challenge.secret, code_of(secret)));
}

static void assert_refused(const char *text, NbChallengeError code)
{
    g_autoptr(GError) error = NULL;
    NbChallenge challenge;

    g_assert_false(nb_challenge_find(text, &challenge, &error));
    g_assert_error(error, NB_CHALLENGE_ERROR, (int)code);
}

/* Worked out apart from this program, from the documented format. They must never change. */
static void test_pinned_codes(void)
{
    static const struct {
        const char *secret;
        guint salt;
        const char *code;
    } pins[] = {
        {"425", 0, "NB-00T2V-Z28G1"},     {"425", 1, CODE_OF_425},
        {"012", 77, "NB-2D08A-CT5S4"},    {"7139", 500, "NB-FMKJ1-4VGK6"},
        {"9081", 1023, "NB-ZZQ9J-PE40R"}, {"12345", 256, "NB-80D3W-8EQMW"},
        {"98760", 999, "NB-Z7NX0-NSE6D"},
    };

    for (guint i = 0; i < G_N_ELEMENTS(pins); i++) {
        const NbChallengeCode code = nb_challenge_encode(
            (NbChallenge){rules_of(pins[i].secret), code_of(pins[i].secret), pins[i].salt});

        g_assert_cmpstr(code.str, ==, pins[i].code);
        assert_finds(pins[i].code, pins[i].secret);
    }
}

static void assert_round_trip(NbRules rules, guint index)
{
    const NbChallenge made = nb_challenge_make(rules, nb_code_at(rules, index), index);
    const NbChallengeCode code = nb_challenge_encode(made);
    const NbCodeText secret = nb_code_text(made.secret);
    NbChallenge read = {0};

    g_assert_null(strstr(code.str, secret.str));
    g_assert_true(nb_challenge_find(code.str, &read, NULL));
    g_assert_true(nb_rules_equal(read.rules, rules));
    g_assert_true(nb_code_equal(read.secret, made.secret));
}

static void test_every_game_round_trips(void)
{
    for (guint i = 0; i < RULE_SET_COUNT; i++) {
        for (guint index = 0; index < nb_rules_count_codes(all_rule_sets[i]); index++) {
            assert_round_trip(all_rule_sets[i], index);
        }
    }
}

static void test_no_seed_spells_the_secret(void)
{
    guint skipped = 0;

    for (guint seed = 0; seed < NB_CHALLENGE_SALT_COUNT; seed++) {
        const NbChallenge made = nb_challenge_make(rules_of("425"), code_of("425"), seed);
        const NbChallengeCode code = nb_challenge_encode(made);

        g_assert_null(strstr(code.str, "425"));
        skipped += made.salt != seed;
    }
    g_assert_cmpuint(skipped, <, 10);
}

static void test_found_in_messages(void)
{
    static const char *const texts[] = {
        "nb-014qk-bawtn",
        "NB014QKBAWTN",
        " 014qk-bawtn\r\n",
        "nb 014qk bawtn",
        "NB-OI4QK-BAWTN",
        "NB-ol4QK-BAWTN",
        "ＮＢ－０１４ＱＫ－ＢＡＷＴＮ",
        "NB–014QK—BAWTN",
        "NB-014QK-\nBAWTN",
        "NB-014\u200bQK-BAWTN",
        "[민수] [오후 3:12] 이거 풀어봐!NB-014QK-BAWTN이야 ㅋㅋ 3자리",
        "NBA tonight? nb: try (" CODE_OF_425 ") first",
        "oops NB-014QK-BAWTM, I meant " CODE_OF_425 ".",
        "\xff\xfe" CODE_OF_425,
    };

    for (guint i = 0; i < G_N_ELEMENTS(texts); i++) {
        assert_finds(texts[i], "425");
    }
}

static void test_refusals(void)
{
    g_autofree char *flood = g_strnfill(NB_CHALLENGE_MAX_TEXT_SIZE + 1, 'N');

    assert_refused("", NB_CHALLENGE_ERROR_NOT_FOUND);
    assert_refused("안녕 425", NB_CHALLENGE_ERROR_NOT_FOUND);
    assert_refused("NB-", NB_CHALLENGE_ERROR_MISTYPED);
    assert_refused("NB-014QK-BAWT", NB_CHALLENGE_ERROR_MISTYPED);
    assert_refused("NB-014QK-BAWTNN", NB_CHALLENGE_ERROR_MISTYPED);
    assert_refused("NB-014QK-BAWTU", NB_CHALLENGE_ERROR_MISTYPED);
    assert_refused("NB-014QK-ABWTN", NB_CHALLENGE_ERROR_MISTYPED);
    assert_refused("014QK-BAWTM", NB_CHALLENGE_ERROR_MISTYPED);
    assert_refused("NB-00J2V-Z83N9", NB_CHALLENGE_ERROR_TOO_NEW);
    assert_refused(flood, NB_CHALLENGE_ERROR_TOO_LONG);
}

static void test_up_to_four_wrong_symbols_never_pass(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);

    for (guint round = 0; round < 200000; round++) {
        const NbBase32 right = nb_base32_write(g_rand_int(rand) >> 2, 0);
        NbBase32 typed = right;
        guint32 bits = 0;

        for (guint slip = 0; slip <= round % 4; slip++) {
            const char symbol = alphabet[g_rand_int_range(rand, 0, 32)];

            typed.str[g_rand_int_range(rand, 0, NB_SYMBOL_COUNT)] = symbol;
        }
        g_assert_true(nb_base32_read(typed, 0, &bits) == g_str_equal(typed.str, right.str));
    }
}

static void test_solo_game_travels(void)
{
    g_autoptr(PlayFixture) here = play_fixture_new(1, "9081");
    g_autoptr(PlayFixture) there = play_fixture_new(2, NULL);
    g_autofree char *message = NULL;

    play_fixture_enter_with(here, nb_mode_default(), rules_of("9081"));
    play_guesses(play_fixture_get_model(here), "1234");
    g_assert_cmpstr(nb_property_get_text(here->manager, "share-text"), ==, NULL);
    play_guesses(play_fixture_get_model(here), "9081");
    message = g_strdup(nb_property_get_text(here->manager, "share-text"));
    g_assert_null(strstr(message, "9081"));
    play_fixture_enter(there, "challenge", 3);
    play_fixture_deal(there, 3, message);
    play_guesses(play_fixture_get_model(there), "0123");
    g_assert_true(play_fixture_survives_relaunch(there));
    play_guesses(play_fixture_get_model(there), "9081");
    g_assert_true(g_str_has_prefix(nb_property_get_text(there->manager, "share-text"), message));
}

static void test_code_of_another_secret_is_skipped(void)
{
    g_autoptr(PlayFixture) fixture = play_fixture_new(1, NULL);

    play_fixture_enter(fixture, "challenge", 3);
    play_fixture_deal(fixture, 5, CODE_OF_425);
    nb_game_state_get_side(play_fixture_get_stored(fixture), 0)->secret = code_of("426");
    g_assert_false(play_fixture_survives_relaunch(fixture));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/challenge/pinned", test_pinned_codes);
    g_test_add_func("/challenge/round-trip", test_every_game_round_trips);
    g_test_add_func("/challenge/never-spells-the-secret", test_no_seed_spells_the_secret);
    g_test_add_func("/challenge/in-messages", test_found_in_messages);
    g_test_add_func("/challenge/refusals", test_refusals);
    g_test_add_func("/challenge/wrong-symbols", test_up_to_four_wrong_symbols_never_pass);
    g_test_add_func("/challenge/solo-game-travels", test_solo_game_travels);
    g_test_add_func("/challenge/other-secret-is-skipped", test_code_of_another_secret_is_skipped);
    return g_test_run();
}
