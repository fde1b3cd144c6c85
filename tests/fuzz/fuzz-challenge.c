/* Any text is either refused with a cause, or gives a game that obeys its rules and whose own code
 * gives it again. A sound code is found whatever stands after it. */
#include "modes/challenge/nb-challenge-code.h"

/* NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chose the name. */
int LLVMFuzzerTestOneInput(const guint8 *data, gsize size);

static void check_found_before(NbChallenge challenge, const char *rest)
{
    const NbChallengeCode code = nb_challenge_encode(challenge);
    g_autofree char *message = g_strdup_printf("%s %.1000s", code.str, rest);
    NbChallenge again = {0};

    g_assert_true(nb_challenge_find(message, &again, NULL));
    g_assert_true(nb_rules_equal(again.rules, challenge.rules));
    g_assert_true(nb_code_equal(again.secret, challenge.secret));
    g_assert_cmpuint(again.salt, ==, challenge.salt);
}

int LLVMFuzzerTestOneInput(const guint8 *data, gsize size)
{
    g_autofree char *text = g_strndup((const char *)data, size);
    g_autoptr(GError) error = NULL;
    const NbRules rules = {.length = NB_MAX_LENGTH, .allow_zero = TRUE};
    const guint hash = g_str_hash(text);
    NbChallenge challenge =
        nb_challenge_make(rules, nb_code_at(rules, hash % nb_rules_count_codes(rules)), hash);

    if (nb_challenge_find(text, &challenge, &error)) {
        g_assert_no_error(error);
        g_assert_true(nb_code_obeys(challenge.secret, challenge.rules));
    } else {
        g_assert_true(error->domain == NB_CHALLENGE_ERROR);
    }
    check_found_before(challenge, text);
    return 0;
}
