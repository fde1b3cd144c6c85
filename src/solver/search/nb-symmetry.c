#include "solver/search/nb-symmetry.h"

/* A very regular set offers millions of mappings to test. */
enum { MAX_TRIALS = 4096 };

typedef struct {
    const NbSpace *space;
    NbSet set;
    NbSearchLimit *limit;
    NbSymmetry *found;
    guint trials;
    guint16 counts[NB_DIGIT_COUNT][NB_MAX_LENGTH]; /* members with this digit in this place */
    guint64 profiles[NB_MAX_LENGTH];               /* of a place's counts, whatever their order */
    guint8 members[NB_MAX_CODES / 8];
} Finder;

static void survey_members(Finder *self)
{
    for (guint i = 0; i < self->set.size; i++) {
        const NbIndex member = self->set.members[i];

        self->members[member / 8] |= (guint8)(1U << member % 8);
        for (guint place = 0; place < self->space->length; place++) {
            self->counts[self->space->codes[member].digits[place]][place]++;
        }
    }
}

static void profile_places(Finder *self)
{
    for (guint digit = 0; digit < NB_DIGIT_COUNT; digit++) {
        for (guint place = 0; place < self->space->length; place++) {
            self->profiles[place] += self->space->keys[self->counts[digit][place]].check;
        }
    }
}

static gboolean preserves_set(const Finder *self, const NbMapping *mapping)
{
    for (guint i = 0; i < self->set.size; i++) {
        const NbCode image = nb_mapping_apply(mapping, &self->space->codes[self->set.members[i]]);
        const NbIndex index = nb_space_find(self->space, &image);

        if ((self->members[index / 8] >> index % 8 & 1) == 0) {
            return FALSE;
        }
    }
    return TRUE;
}

static gboolean is_symmetry(Finder *self, const NbMapping *mapping)
{
    return nb_search_limit_allows(self->limit, self->set.size) && preserves_set(self, mapping);
}

static gboolean is_legal(const Finder *self, guint digit)
{
    return digit > 0 || (self->space->family_masks[0] & 1) != 0;
}

static gboolean could_become(const Finder *self, const NbMapping *mapping, guint digit, guint image)
{
    for (guint place = 0; place < self->space->length; place++) {
        if (self->counts[digit][mapping->places[place]] != self->counts[image][place]) {
            return FALSE;
        }
    }
    return is_legal(self, digit) == is_legal(self, image);
}

static gboolean are_twins(Finder *self, guint a, guint b)
{
    NbMapping swap = NB_MAPPING_IDENTITY;

    swap.digits[a] = (guint8)b;
    swap.digits[b] = (guint8)a;
    return could_become(self, &swap, a, b) && is_symmetry(self, &swap);
}

static guint gather_twins(Finder *self, guint lowest)
{
    guint twins = 1U << lowest;

    for (guint digit = lowest + 1; digit < NB_DIGIT_COUNT; digit++) {
        twins |= (guint)are_twins(self, lowest, digit) << digit;
    }
    return twins;
}

static void find_twins(Finder *self)
{
    for (guint left = (1U << NB_DIGIT_COUNT) - 1; left != 0;) {
        const guint twins = gather_twins(self, (guint)__builtin_ctz(left)) & left;

        for (guint rest = twins; rest != 0; rest &= rest - 1) {
            self->found->twins[__builtin_ctz(rest)] = (guint16)twins;
        }
        self->found->has_twins |= (twins & (twins - 1)) != 0;
        left &= ~twins;
    }
}

static void try_mapping(Finder *self, const NbMapping *mapping)
{
    NbSymmetry *found = self->found;

    if (found->mapping_count < NB_MAX_MAPPINGS &&
        memcmp(mapping, &NB_MAPPING_IDENTITY, sizeof(NbMapping)) != 0 &&
        is_symmetry(self, mapping)) {
        found->mappings[found->mapping_count++] = *mapping;
    }
}

/* Twins go to twins, in ascending order: any other order differs only by swaps. */
static guint list_images(const Finder *self, const NbMapping *mapping, guint digit, guint unused)
{
    const guint16 *twins = self->found->twins;
    const guint first_twin = (guint)__builtin_ctz(twins[digit]);
    guint images = 0;

    if (first_twin < digit) {
        unused &= twins[mapping->digits[first_twin]];
    }
    while (unused != 0) {
        const guint image = (guint)__builtin_ctz(unused);

        images |= (guint)could_become(self, mapping, digit, image) << image;
        unused &= ~(guint)twins[image];
    }
    return images;
}

/* Tries each way to rename the digits from @digit on, given the places. */
static void try_digits(Finder *self, NbMapping *mapping, guint digit, guint unused)
{
    if (digit == NB_DIGIT_COUNT) {
        try_mapping(self, mapping);
        return;
    }
    for (guint images = list_images(self, mapping, digit, unused);
         images != 0 && self->trials++ < MAX_TRIALS; images &= images - 1) {
        mapping->digits[digit] = (guint8)__builtin_ctz(images);
        try_digits(self, mapping, digit + 1, unused & ~(1U << mapping->digits[digit]));
    }
}

static gboolean could_move_places(const Finder *self, const NbMapping *mapping)
{
    for (guint place = 0; place < self->space->length; place++) {
        if (self->profiles[place] != self->profiles[mapping->places[place]]) {
            return FALSE;
        }
    }
    return TRUE;
}

static void find_mappings(Finder *self)
{
    NbMapping mapping = NB_MAPPING_IDENTITY;

    do {
        if (could_move_places(self, &mapping)) {
            try_digits(self, &mapping, 0, (1U << NB_DIGIT_COUNT) - 1);
        }
    } while (nb_mapping_next_places(&mapping, self->space->length));
}

void nb_symmetry_find(NbSymmetry *self, const NbSpace *space, NbSet set, NbSearchLimit *limit)
{
    Finder finder = {.space = space, .set = set, .limit = limit, .found = self};

    self->has_twins = FALSE;
    self->mapping_count = 0;
    survey_members(&finder);
    profile_places(&finder);
    find_twins(&finder);
    find_mappings(&finder);
}

/* The lowest code that @mapping and then swaps of twins make of @code. */
static NbIndex lower_image(const NbSymmetry *self, const NbSpace *space, const NbMapping *mapping,
                           const NbCode *code)
{
    guint used = 0;
    guint decimal = 0;

    for (guint place = 0; place < code->length; place++) {
        const guint twins = self->twins[mapping->digits[code->digits[mapping->places[place]]]];
        const guint digit = (guint)__builtin_ctz(twins & ~used);

        used |= 1U << digit;
        decimal = 10 * decimal + digit;
    }
    return space->by_decimal[decimal];
}

gboolean nb_symmetry_keeps_guess(const NbSymmetry *self, const NbSpace *space, NbIndex guess)
{
    const NbCode *code = &space->codes[guess];

    if (self->has_twins && lower_image(self, space, &NB_MAPPING_IDENTITY, code) < guess) {
        return FALSE;
    }
    for (guint i = 0; i < self->mapping_count; i++) {
        if (lower_image(self, space, &self->mappings[i], code) < guess) {
            return FALSE;
        }
    }
    return TRUE;
}

gboolean nb_symmetry_keeps_family(const NbSymmetry *self, guint digit_mask)
{
    for (guint rest = digit_mask; self->has_twins && rest != 0; rest &= rest - 1) {
        const guint digit = (guint)__builtin_ctz(rest);
        const guint lower_twins = self->twins[digit] & ((1U << digit) - 1);

        if ((lower_twins & ~digit_mask) != 0) {
            return FALSE;
        }
    }
    return TRUE;
}
