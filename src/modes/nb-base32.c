#include "modes/nb-base32.h"

enum { SYMBOL_BITS = 5, RADIX = 1 << SYMBOL_BITS, CHECK_COUNT = 4 };
enum { DATA_COUNT = NB_SYMBOL_COUNT - CHECK_COUNT, HALF = NB_SYMBOL_COUNT / 2 };
enum { FULL_WIDTH_OFFSET = 0xFEE0 };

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

NbBase32 nb_base32_write(guint32 bits, guint32 seal)
{
    guint remainder[CHECK_COUNT + 1] = {0};
    NbBase32 symbols = {0};

    for (guint i = 0; i < DATA_COUNT; i++) {
        symbols.str[i] = alphabet[data_symbol(bits, i)];
        feed(remainder, data_symbol(bits, i));
    }
    for (guint i = 0; i < CHECK_COUNT; i++) {
        symbols.str[DATA_COUNT + i] =
            alphabet[remainder[i] ^ data_symbol(seal, DATA_COUNT - CHECK_COUNT + i)];
    }
    return symbols;
}

NbBase32Text nb_base32_group(NbBase32 symbols)
{
    NbBase32Text text;

    g_snprintf(text.str, sizeof text.str, "%.*s-%s", HALF, symbols.str, symbols.str + HALF);
    return text;
}

gboolean nb_base32_read(NbBase32 symbols, guint32 seal, guint32 *bits)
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
    expected = nb_base32_write(*bits, seal);
    return g_str_equal(symbols.str, expected.str);
}

static char simplify_char(gunichar c)
{
    if (g_unichar_isdigit(c)) {
        return (char)('0' + g_unichar_digit_value(c));
    }
    if (c > FULL_WIDTH_OFFSET + ' ' && c <= FULL_WIDTH_OFFSET + '~') {
        c -= FULL_WIDTH_OFFSET;
    }
    if (c < 0x80 && g_ascii_isalnum(c)) {
        return g_ascii_toupper((char)c);
    }
    if (g_unichar_type(c) == G_UNICODE_DASH_PUNCTUATION) {
        return '-';
    }
    if (g_unichar_isspace(c) || g_unichar_type(c) == G_UNICODE_FORMAT) {
        return ' ';
    }
    return '.';
}

char *nb_base32_simplify(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GString *simple = g_string_new(NULL);

    for (const char *at = valid; *at != '\0'; at = g_utf8_next_char(at)) {
        g_string_append_c(simple, simplify_char(g_utf8_get_char(at)));
    }
    return g_strstrip(g_string_free(simple, FALSE));
}

gboolean nb_base32_gather(const char *simple, NbBase32 *symbols)
{
    const char *at = simple;

    for (guint i = 0; i < NB_SYMBOL_COUNT; i++) {
        at += strspn(at, "- ");
        if (!g_ascii_isalnum(*at)) {
            return FALSE;
        }
        symbols->str[i] = *at++;
    }
    return !g_ascii_isalnum(*at);
}
