#include "core/nb-code.h"

static guint count_bits(guint mask)
{
    return (guint)__builtin_popcount(mask);
}

static guint allowed_digits(NbRules rules)
{
    return (1U << NB_DIGIT_COUNT) - (1U << nb_rules_lowest_digit(rules));
}

static guint8 nth_digit(guint mask, guint n)
{
    for (guint skipped = 0; skipped < n; skipped++) {
        mask &= mask - 1;
    }
    return (guint8)g_bit_nth_lsf(mask, -1);
}

NbCode nb_code_at(NbRules rules, guint index)
{
    NbCode code = {.length = (guint8)rules.length};
    guint unused = allowed_digits(rules);
    guint codes_per_digit = nb_rules_count_codes(rules);

    g_return_val_if_fail(nb_rules_are_valid(rules) && index < codes_per_digit, NB_CODE_UNKNOWN);

    for (guint place = 0; place < rules.length; place++) {
        codes_per_digit /= count_bits(unused);
        code.digits[place] = nth_digit(unused, index / codes_per_digit);
        unused &= ~(1U << code.digits[place]);
        index %= codes_per_digit;
    }
    return code;
}

guint nb_code_index(NbRules rules, NbCode code)
{
    guint unused = allowed_digits(rules);
    guint index = 0;

    for (guint place = 0; place < code.length; place++) {
        const guint bit = 1U << code.digits[place];

        index = index * count_bits(unused) + count_bits(unused & (bit - 1));
        unused &= ~bit;
    }
    return index;
}

NbCode nb_code_draw(NbRules rules, GRand *rand)
{
    return nb_code_at(rules, (guint)g_rand_int_range(rand, 0, (gint32)nb_rules_count_codes(rules)));
}

gboolean nb_code_is_known(NbCode code)
{
    return code.length > 0;
}

gboolean nb_code_obeys(NbCode code, NbRules rules)
{
    return code.length == rules.length &&
           count_bits(nb_code_digit_mask(code) & allowed_digits(rules)) == rules.length;
}

/* Most codes differ at once, which a loop finds sooner than a call of memcmp(). */
gboolean nb_code_equal(NbCode a, NbCode b)
{
    for (guint place = 0; place < a.length; place++) {
        if (a.digits[place] != b.digits[place]) {
            return FALSE;
        }
    }
    return a.length == b.length;
}

guint nb_code_digit_mask(NbCode code)
{
    guint mask = 0;

    for (guint place = 0; place < code.length; place++) {
        mask |= 1U << code.digits[place];
    }
    return mask;
}

NbResult nb_code_judge(NbCode secret, NbCode guess)
{
    const guint shared = count_bits(nb_code_digit_mask(secret) & nb_code_digit_mask(guess));
    guint strikes = 0;

    for (guint place = 0; place < secret.length; place++) {
        strikes += secret.digits[place] == guess.digits[place];
    }
    return (NbResult){.strikes = (guint8)strikes, .balls = (guint8)(shared - strikes)};
}

NbCodeText nb_code_text(NbCode code)
{
    NbCodeText text = {0};

    for (guint place = 0; place < code.length; place++) {
        text.str[place] = (char)('0' + code.digits[place]);
    }
    return text;
}

NbCodeText nb_code_spaced(NbCode code)
{
    NbCodeText text = {0};

    for (gsize place = 0; place < code.length; place++) {
        text.str[2 * place] = (char)('0' + code.digits[place]);
    }
    for (gsize gap = 1; gap < code.length; gap++) {
        text.str[2 * gap - 1] = ' ';
    }
    return text;
}
