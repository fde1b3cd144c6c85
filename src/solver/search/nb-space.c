#include "solver/search/nb-space.h"

/* Fills the places that a short code lacks. Blocks hold 0 there, so it never makes a strike. */
static const guint32 no_digit = 0xFFFFFFFF;

/* The SplitMix64 generator, as a function of the position in its stream. */
static guint64 scramble(guint64 position)
{
    guint64 bits = (position + 1) * G_GUINT64_CONSTANT(0x9E3779B97F4A7C15);

    bits = (bits ^ bits >> 30) * G_GUINT64_CONSTANT(0xBF58476D1CE4E5B9);
    bits = (bits ^ bits >> 27) * G_GUINT64_CONSTANT(0x94D049BB133111EB);
    return bits ^ bits >> 31;
}

static NbTraits describe_code(const NbSpace *self, const NbCode *code)
{
    NbTraits traits = {
        .spread = {no_digit, no_digit, no_digit, no_digit, no_digit},
        .family = (guint16)self->family_count,
    };

    for (guint place = 0; place < self->length; place++) {
        traits.placed |= G_GUINT64_CONSTANT(1) << (NB_DIGIT_COUNT * place + code->digits[place]);
        traits.spread[place] = code->digits[place] * 0x01010101U;
    }
    return traits;
}

static void add_code(NbSpace *self, const NbCode *code, guint decimal)
{
    const guint64 index = self->code_count++;

    self->codes[index] = *code;
    self->family_of[index] = (guint8)self->family_count;
    self->traits[index] = describe_code(self, code);
    self->keys[index] = (NbKey){.check = scramble(2 * index), .slot = scramble(2 * index + 1)};
    self->by_decimal[decimal] = (NbIndex)index;
}

/* Adds, in ascending order, each way to continue @code with all the digits of @unused. */
static void add_orders(NbSpace *self, NbCode *code, guint unused, guint decimal)
{
    if (unused == 0) {
        add_code(self, code, decimal);
    }
    for (guint rest = unused; rest != 0; rest &= rest - 1) {
        const guint digit = (guint)__builtin_ctz(rest);

        code->digits[code->length++] = (guint8)digit;
        add_orders(self, code, unused & ~(1U << digit), 10 * decimal + digit);
        code->length--;
    }
}

static void add_families(NbSpace *self, NbRules rules)
{
    const guint step = 1U << nb_rules_lowest_digit(rules);

    for (guint mask = 0; mask < 1U << NB_DIGIT_COUNT; mask += step) {
        if ((guint)__builtin_popcount(mask) == rules.length) {
            self->family_masks[self->family_count] = (guint16)mask;
            add_orders(self, &(NbCode){0}, mask, 0);
            self->family_count++;
        }
    }
}

static void count_matches(NbSpace *self)
{
    for (guint a = 0; a < self->family_count; a++) {
        for (guint b = 0; b < self->family_count; b++) {
            self->matches[a][b] =
                (guint8)__builtin_popcount(self->family_masks[a] & self->family_masks[b]);
        }
    }
}

static void fill_block(NbSpace *self, guint block)
{
    for (guint lane = 0; lane < NB_BLOCK_LANES; lane++) {
        const NbCode *code = &self->codes[block * self->lanes + MIN(lane, self->lanes - 1)];

        for (guint place = 0; place < self->length; place++) {
            self->blocks[block].digits[place][lane] = code->digits[place];
        }
    }
}

static void fill_blocks(NbSpace *self)
{
    const guint family_size = self->code_count / self->family_count;

    self->blocks_per_family = (family_size + NB_BLOCK_LANES - 1) / NB_BLOCK_LANES;
    self->lanes = family_size / self->blocks_per_family;
    for (guint block = 0; block < self->code_count / self->lanes; block++) {
        fill_block(self, block);
    }
}

void nb_space_init(NbSpace *self, NbRules rules)
{
    self->length = rules.length;
    add_families(self, rules);
    count_matches(self);
    fill_blocks(self);
}

/* Without a branch, since no processor can foresee where a family ends. */
void nb_groups_init(NbGroups *self, const NbSpace *space, NbSet set)
{
    guint count = 0;
    guint size = 0;
    guint previous = NB_MAX_FAMILIES;

    for (guint i = 0; i < set.size; i++) {
        const guint family = space->family_of[set.members[i]];
        const guint is_new = family != previous;

        count += is_new;
        size = (size & (is_new - 1)) + 1;
        /* NOLINTNEXTLINE(clang-analyzer-security.ArrayBound): the first family is always new */
        self->items[count - 1] = (NbGroup){(guint8)family, (guint8)size};
        previous = family;
    }
    self->count = count;
}
