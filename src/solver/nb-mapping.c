#include "solver/nb-mapping.h"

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

static void reverse(guint8 *first, guint8 *last)
{
    while (first < last) {
        swap(first++, last--);
    }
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
