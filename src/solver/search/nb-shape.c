#include "solver/search/nb-shape.h"

#include "solver/nb-mapping.h"

/* A digit's or a place's hash does not depend on how the others are named or ordered. */
typedef struct {
    guint16 counts[NB_DIGIT_COUNT][NB_MAX_LENGTH];
    guint64 of_digit[NB_DIGIT_COUNT];
    guint64 of_place[NB_MAX_LENGTH];
} Hashes;

static void count_digits(Hashes *self, const NbSpace *space, NbSet set)
{
    for (guint i = 0; i < set.size; i++) {
        for (guint place = 0; place < space->length; place++) {
            self->counts[space->codes[set.members[i]].digits[place]][place]++;
        }
    }
}

static guint64 mix(guint64 hash, const NbKey *key)
{
    const guint64 product = (hash ^ key->check) * (key->slot | 1);

    return product ^ product >> 32;
}

static void hash_places(Hashes *self, const NbSpace *space)
{
    for (guint place = 0; place < space->length; place++) {
        for (guint digit = 0; digit < NB_DIGIT_COUNT; digit++) {
            self->of_place[place] +=
                mix(self->of_digit[digit], &space->keys[self->counts[digit][place]]);
        }
    }
}

static void hash_digits(Hashes *self, const NbSpace *space)
{
    for (guint digit = 0; digit < NB_DIGIT_COUNT; digit++) {
        for (guint place = 0; place < space->length; place++) {
            self->of_digit[digit] +=
                mix(self->of_place[place], &space->keys[self->counts[digit][place]]);
        }
    }
}

/* Equal hashes keep their order. */
static guint8 rank(const guint64 *hashes, guint count, guint index)
{
    guint lower = 0;

    for (guint i = 0; i < count; i++) {
        lower += hashes[i] < hashes[index] || (hashes[i] == hashes[index] && i < index);
    }
    return (guint8)lower;
}

static NbMapping order_by_hashes(const Hashes *self, const NbSpace *space)
{
    const guint lowest = (guint)__builtin_ctz(space->family_masks[0]);
    NbMapping mapping = NB_MAPPING_IDENTITY;

    for (guint place = 0; place < space->length; place++) {
        mapping.places[rank(self->of_place, space->length, place)] = (guint8)place;
    }
    for (guint digit = lowest; digit < NB_DIGIT_COUNT; digit++) {
        mapping.digits[digit] = (guint8)(lowest + rank(self->of_digit + lowest,
                                                       NB_DIGIT_COUNT - lowest, digit - lowest));
    }
    return mapping;
}

static NbMapping find_mapping(const NbSpace *space, NbSet set)
{
    Hashes hashes = {0};

    count_digits(&hashes, space, set);
    hash_places(&hashes, space);
    hash_digits(&hashes, space);
    hash_places(&hashes, space);
    return order_by_hashes(&hashes, space);
}

static NbIndex find_image(const NbSpace *space, const NbMapping *mapping, NbIndex member)
{
    const guint8 *digits = space->codes[member].digits;
    guint decimal = 0;

    for (guint place = 0; place < space->length; place++) {
        decimal = 10 * decimal + mapping->digits[digits[mapping->places[place]]];
    }
    return space->by_decimal[decimal];
}

NbKey nb_shape_find_key(const NbSpace *space, NbSet set)
{
    const NbMapping mapping = find_mapping(space, set);
    NbKey key = {0};

    for (guint i = 0; i < set.size; i++) {
        const NbKey *own = &space->keys[find_image(space, &mapping, set.members[i])];

        key.check += own->check;
        key.slot += own->slot;
    }
    return key;
}
