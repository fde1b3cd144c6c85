#include "modes/challenge/nb-base32.h"

enum { SYMBOL_BITS = 5, RADIX = 1 << SYMBOL_BITS, CHECK_COUNT = 4 };
enum { DATA_COUNT = NB_SYMBOL_COUNT - CHECK_COUNT };

static const char alphabet[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/* GF(32) is built on x⁵ + x² + 1. The generator is (y + 2)(y + 4)(y + 8)(y + 16), less its y⁴. */
enum { FIELD_POLYNOMIAL = 0x25 };
static const guint generator[CHECK_COUNT] = {30, 6, 9, 17};

static guint multiply(guint a, guint b)
{
    guint product = 0;

    for (; b > 0; b >>= 1) {
        product ^= a * (b & 1);
        a <<= 1;
        a ^= FIELD_POLYNOMIAL * (a / RADIX);
    }
    return product;
}

static guint data_symbol(guint32 bits, guint index)
{
    return (bits >> (SYMBOL_BITS * (DATA_COUNT - 1 - index))) % RADIX;
}

/* One step of the long division by the generator. */
static void feed(guint remainder[CHECK_COUNT + 1], guint symbol)
{
    const guint factor = symbol ^ remainder[0];

    for (guint i = 0; i < CHECK_COUNT; i++) {
        remainder[i] = remainder[i + 1] ^ multiply(factor, generator[i]);
    }
}

NbBase32 nb_base32_write(guint32 bits)
{
    guint remainder[CHECK_COUNT + 1] = {0};
    NbBase32 symbols = {0};

    for (guint i = 0; i < DATA_COUNT; i++) {
        symbols.str[i] = alphabet[data_symbol(bits, i)];
        feed(remainder, data_symbol(bits, i));
    }
    for (guint i = 0; i < CHECK_COUNT; i++) {
        symbols.str[DATA_COUNT + i] = alphabet[remainder[i]];
    }
    return symbols;
}

gboolean nb_base32_read(NbBase32 symbols, guint32 *bits)
{
    NbBase32 expected;

    g_strdelimit(g_strdelimit(symbols.str, "O", '0'), "IL", '1');
    if (strspn(symbols.str, alphabet) != NB_SYMBOL_COUNT) {
        return FALSE;
    }
    *bits = 0;
    for (guint i = 0; i < DATA_COUNT; i++) {
        *bits = *bits * RADIX + (guint32)(strchr(alphabet, symbols.str[i]) - alphabet);
    }
    expected = nb_base32_write(*bits);
    return g_str_equal(symbols.str, expected.str);
}
