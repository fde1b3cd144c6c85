#include "modes/nb-disguise.h"

static void shuffle(guint8 *items, guint count, GRand *rand)
{
    for (guint left = count; left > 1; left--) {
        const gint32 chosen = g_rand_int_range(rand, 0, (gint32)left);
        const guint8 item = items[chosen];

        items[chosen] = items[left - 1];
        items[left - 1] = item;
    }
}

NbDisguise nb_disguise_draw(NbRules rules, GRand *rand)
{
    NbDisguise disguise = {.digits = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9}, .places = {0, 1, 2, 3, 4}};

    shuffle(disguise.digits + nb_rules_lowest_digit(rules), nb_rules_count_digits(rules), rand);
    shuffle(disguise.places, rules.length, rand);
    return disguise;
}

NbDisguise nb_disguise_invert(NbDisguise disguise)
{
    NbDisguise inverse = {0};

    for (guint digit = 0; digit < NB_DIGIT_COUNT; digit++) {
        inverse.digits[disguise.digits[digit]] = (guint8)digit;
    }
    for (guint place = 0; place < NB_MAX_LENGTH; place++) {
        inverse.places[disguise.places[place]] = (guint8)place;
    }
    return inverse;
}

NbCode nb_disguise_apply(NbDisguise disguise, NbCode code)
{
    NbCode disguised = {.length = code.length};

    for (guint place = 0; place < code.length; place++) {
        disguised.digits[disguise.places[place]] = disguise.digits[code.digits[place]];
    }
    return disguised;
}
