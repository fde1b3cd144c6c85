#include "solver/nb-mapping.h"

GArray *nb_mapping_apply_to_clues(const NbMapping *self, NbClues clues)
{
    GArray *images = nb_clues_to_array(clues);

    for (guint i = 0; i < clues.count; i++) {
        g_array_index(images, NbClue, i).guess = nb_mapping_apply(self, &clues.items[i].guess);
    }
    return images;
}

NbMapping nb_mapping_invert(const NbMapping *self)
{
    NbMapping inverse = {0};

    for (guint place = 0; place < NB_MAX_LENGTH; place++) {
        inverse.places[self->places[place]] = (guint8)place;
    }
    for (guint digit = 0; digit < NB_DIGIT_COUNT; digit++) {
        inverse.digits[self->digits[digit]] = (guint8)digit;
    }
    return inverse;
}

static void swap(guint8 *a, guint8 *b)
{
    const guint8 kept = *a;

    *a = *b;
    *b = kept;
}

static void shuffle(guint8 *items, guint count, GRand *rand)
{
    for (guint left = count; left > 1; left--) {
        swap(&items[g_rand_int_range(rand, 0, (gint32)left)], &items[left - 1]);
    }
}

NbMapping nb_mapping_draw(NbRules rules, GRand *rand)
{
    NbMapping mapping = NB_MAPPING_IDENTITY;
    guint8 targets[NB_MAX_LENGTH] = {0, 1, 2, 3, 4};

    shuffle(mapping.digits + nb_rules_lowest_digit(rules), nb_rules_count_digits(rules), rand);
    shuffle(targets, rules.length, rand);
    for (guint place = 0; place < rules.length; place++) {
        mapping.places[targets[place]] = (guint8)place;
    }
    return mapping;
}

static void reverse(guint8 *first, guint8 *last)
{
    while (first < last) {
        swap(first++, last--);
    }
}

NbMapping nb_mapping_draw_between(NbRules rules, NbCode from, NbCode to, GRand *rand)
{
    NbMapping mapping = nb_mapping_draw(rules, rand);

    for (guint place = 0; place < rules.length; place++) {
        const guint8 source = from.digits[mapping.places[place]];

        mapping.digits[nb_mapping_invert(&mapping).digits[to.digits[place]]] =
            mapping.digits[source];
        mapping.digits[source] = to.digits[place];
    }
    return mapping;
}

gboolean nb_mapping_next_places(NbMapping *self, guint length)
{
    guint8 *const last = &self->places[length - 1];
    guint8 *falling = last;
    guint8 *successor = last;

    while (falling > self->places && falling[-1] > falling[0]) {
        falling--;
    }
    if (falling == self->places) {
        return FALSE;
    }
    while (*successor < falling[-1]) {
        successor--;
    }
    swap(falling - 1, successor);
    reverse(falling, last);
    return TRUE;
}
