#include "core/nb-secret-source.h"
#include "support/games.h"

#include <math.h>

static void naive_count(NbResult *result, const char *secret, char digit, gsize place)
{
    for (gsize i = 0; secret[i] != '\0'; i++) {
        result->strikes += secret[i] == digit && i == place;
        result->balls += secret[i] == digit && i != place;
    }
}

static void assert_judged_naively(NbCode secret, NbCode guess)
{
    const NbCodeText secret_text = nb_code_text(secret);
    const NbCodeText guess_text = nb_code_text(guess);
    NbResult expected = {0};

    for (gsize place = 0; place < guess.length; place++) {
        naive_count(&expected, secret_text.str, guess_text.str[place], place);
    }
    g_assert_true(nb_result_equal(nb_code_judge(secret, guess), expected));
}

/* With zero allowed, these include every pair without it. */
static void test_judges_every_pair_of_three_digits(void)
{
    const NbRules rules = {3, TRUE};

    for (guint secret = 0; secret < 720; secret++) {
        for (guint guess = 0; guess < 720; guess++) {
            assert_judged_naively(nb_code_at(rules, secret), nb_code_at(rules, guess));
        }
    }
}

static void test_judges_samples_of_every_rule_set(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);

    for (guint i = 0; i < RULE_SET_COUNT * 30000; i++) {
        const NbRules rules = all_rule_sets[i % RULE_SET_COUNT];

        assert_judged_naively(nb_code_draw(rules, rand), nb_code_draw(rules, rand));
    }
}

static void assert_words(const char *secret, const char *guess, const char *expected)
{
    g_autofree char *words = nb_result_describe(nb_code_judge(code_of(secret), code_of(guess)));

    g_assert_cmpstr(words, ==, expected);
}

static void test_results_in_words(void)
{
    assert_words("425", "123", "1 Strike");
    assert_words("425", "456", "1 Ball 1 Strike");
    assert_words("425", "789", "Nothing");
    assert_words("425", "425", "3 Strikes");
    assert_words("425", "254", "3 Balls");
}

static void check_listing(NbRules rules)
{
    NbCodeText previous = {""};

    for (guint index = 0; index < nb_rules_count_codes(rules); index++) {
        const NbCode code = nb_code_at(rules, index);
        const NbCodeText text = nb_code_text(code);

        g_assert_true(nb_code_obeys(code, rules));
        g_assert_cmpstr(previous.str, <, text.str);
        g_assert_cmpuint(nb_code_index(rules, code), ==, index);
        previous = text;
    }
}

static void test_lists_all_codes_in_order(void)
{
    const guint counts[RULE_SET_COUNT] = {504, 3024, 15120, 720, 5040, 30240};

    for (guint i = 0; i < RULE_SET_COUNT; i++) {
        g_assert_cmpuint(nb_rules_count_codes(all_rule_sets[i]), ==, counts[i]);
        check_listing(all_rule_sets[i]);
    }
}

static void test_leading_zero_is_kept(void)
{
    const NbCodeText text = nb_code_text(code_of("0123"));
    const NbCodeText spaced = nb_code_spaced(code_of("0123"));

    g_assert_cmpstr(text.str, ==, "0123");
    g_assert_cmpstr(spaced.str, ==, "0 1 2 3");
    g_assert_false(nb_code_obeys(code_of("0123"), rules_of("1234")));
}

/* How many standard deviations the chi-square of the dealt secrets lies from its mean. */
static double measure_unevenness(NbRules rules)
{
    const guint draws_per_code = 20;
    const guint count = nb_rules_count_codes(rules);
    g_autoptr(NbSecretSource) secrets = nb_secret_source_new(g_rand_new_with_seed(count), NULL);
    g_autofree guint *seen = g_new0(guint, count);
    double chi_square = 0;

    for (guint i = 0; i < count * draws_per_code; i++) {
        seen[nb_code_index(rules, nb_secret_source_deal(secrets, rules))]++;
    }
    for (guint i = 0; i < count; i++) {
        g_assert_cmpuint(seen[i], >, 0);
        chi_square += pow((double)seen[i] - draws_per_code, 2) / draws_per_code;
    }
    return fabs(chi_square - (count - 1)) / sqrt(2.0 * (count - 1));
}

static void test_secrets_are_uniform(void)
{
    for (guint i = 0; i < RULE_SET_COUNT; i++) {
        g_assert_cmpfloat(measure_unevenness(all_rule_sets[i]), <, 4);
    }
}

static void test_fixed_secret_waits_until_it_fits(void)
{
    const NbCode codes[] = {code_of("135"), code_of("5892")};
    g_autoptr(GArray) fixed = g_array_new(FALSE, FALSE, sizeof(NbCode));
    g_autoptr(NbSecretSource) secrets =
        nb_secret_source_new(g_rand_new_with_seed(1), g_array_append_vals(fixed, codes, 2));

    g_assert_true(nb_code_equal(nb_secret_source_deal(secrets, rules_of("123")), codes[0]));
    g_assert_cmpuint(nb_secret_source_deal(secrets, rules_of("12345")).length, ==, 5);
    g_assert_cmpuint(nb_secret_source_next_rules(secrets, rules_of("123")).length, ==, 4);
    g_assert_true(nb_code_equal(nb_secret_source_deal(secrets, rules_of("1234")), codes[1]));
    g_assert_cmpuint(nb_secret_source_next_rules(secrets, rules_of("123")).length, ==, 3);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/code/judges-every-pair-of-three-digits",
                    test_judges_every_pair_of_three_digits);
    g_test_add_func("/code/judges-samples-of-every-rule-set",
                    test_judges_samples_of_every_rule_set);
    g_test_add_func("/code/results-in-words", test_results_in_words);
    g_test_add_func("/code/lists-all-codes-in-order", test_lists_all_codes_in_order);
    g_test_add_func("/code/leading-zero-is-kept", test_leading_zero_is_kept);
    g_test_add_func("/code/secrets-are-uniform", test_secrets_are_uniform);
    g_test_add_func("/code/fixed-secret-waits-until-it-fits",
                    test_fixed_secret_waits_until_it_fits);
    return g_test_run();
}
