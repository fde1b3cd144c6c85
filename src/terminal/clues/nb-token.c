#include "terminal/clues/nb-token.h"

#include "terminal/clues/nb-clue-error.h"

#include <glib/gi18n.h>

enum { FULL_WIDTH_FIRST = 0xFF01, FULL_WIDTH_LAST = 0xFF5E, LONGEST_WORD = 24 };

typedef enum { CLASS_GAP, CLASS_DIGIT, CLASS_LETTER, CLASS_SIGN } CharClass;

typedef struct {
    const char *text;
    NbTokenKind kind;
} Word;

/* Both languages are read, whichever one the program speaks. */
static const Word words[] = {
    {"s", NB_TOKEN_STRIKES},
    {"a", NB_TOKEN_STRIKES},
    {"strike", NB_TOKEN_STRIKES},
    {"strikes", NB_TOKEN_STRIKES},
    {"bull", NB_TOKEN_STRIKES},
    {"bulls", NB_TOKEN_STRIKES},
    {"스트라이크", NB_TOKEN_STRIKES},
    {"스트", NB_TOKEN_STRIKES},
    {"b", NB_TOKEN_BALLS},
    {"ball", NB_TOKEN_BALLS},
    {"balls", NB_TOKEN_BALLS},
    {"cow", NB_TOKEN_BALLS},
    {"cows", NB_TOKEN_BALLS},
    {"볼", NB_TOKEN_BALLS},
    {"o", NB_TOKEN_OUTS},
    {"out", NB_TOKEN_OUTS},
    {"outs", NB_TOKEN_OUTS},
    {"아웃", NB_TOKEN_OUTS},
    {"nothing", NB_TOKEN_NOTHING},
    {"낫싱", NB_TOKEN_NOTHING},
    {"낫씽", NB_TOKEN_NOTHING},
    {":", NB_TOKEN_MARK},
    {"=", NB_TOKEN_MARK},
    {"->", NB_TOKEN_MARK},
    {"=>", NB_TOKEN_MARK},
    {"→", NB_TOKEN_MARK},
};

/* Not NFKC, which would also turn the ① of a numbered line into a digit of its guess. */
static gunichar read_char(const char *at)
{
    const gunichar c = g_utf8_get_char(at);

    if (c >= FULL_WIDTH_FIRST && c <= FULL_WIDTH_LAST) {
        return c - FULL_WIDTH_FIRST + '!';
    }
    return c;
}

static CharClass classify(gunichar c)
{
    if (g_unichar_isspace(c) || g_unichar_type(c) == G_UNICODE_FORMAT ||
        g_utf8_strchr("\v,;|/()[]\"'`“”‘’、·", -1, c) != NULL) {
        return CLASS_GAP;
    }
    if (c >= '0' && c <= '9') {
        return CLASS_DIGIT;
    }
    if (g_unichar_isalpha(c)) {
        return CLASS_LETTER;
    }
    return CLASS_SIGN;
}

/* Composed, since macOS may save Hangul letter by letter. Only a beginning is ever needed. */
static char *fold_word(const char *text)
{
    g_autofree char *start = g_utf8_substring(text, 0, MIN(g_utf8_strlen(text, -1), LONGEST_WORD));
    g_autofree char *lower = g_ascii_strdown(start, -1);

    return g_utf8_normalize(lower, -1, G_NORMALIZE_NFC);
}

static NbTokenKind find_kind(const char *text)
{
    g_autofree char *word = NULL;

    if (g_ascii_isdigit(text[0])) {
        return NB_TOKEN_NUMBER;
    }
    word = fold_word(text);
    for (gsize i = 0; i < G_N_ELEMENTS(words); i++) {
        if (g_str_equal(word, words[i].text)) {
            return words[i].kind;
        }
    }
    return NB_TOKEN_OTHER;
}

/* Reads the characters of one class at *@at, and steps over them. */
static char *read_run(const char **at)
{
    const CharClass run = classify(read_char(*at));
    GString *text = g_string_new(NULL);

    for (; **at != '\0' && classify(read_char(*at)) == run; *at = g_utf8_next_char(*at)) {
        g_string_append_unichar(text, read_char(*at));
    }
    return g_string_free(text, FALSE);
}

/* A column that has been through floating point holds 1.0 or 1.00 for 1. */
static void skip_zero_fraction(const char **at)
{
    const char *end = *at;

    if (g_str_has_prefix(end, ".0")) {
        end += 1 + strspn(end + 1, "0");
    }
    if (*end == '\0' || classify(read_char(end)) == CLASS_GAP) {
        *at = end;
    }
}

static gboolean skip_gap(const char **at)
{
    const char *start = *at;

    while (**at != '\0' && classify(read_char(*at)) == CLASS_GAP) {
        *at = g_utf8_next_char(*at);
    }
    return *at != start;
}

static void clear_token(gpointer token)
{
    g_free(((NbToken *)token)->text);
}

GArray *nb_tokens_scan(const char *line)
{
    GArray *tokens = g_array_new(FALSE, FALSE, sizeof(NbToken));

    g_array_set_clear_func(tokens, clear_token);
    for (gboolean gap = skip_gap(&line); *line != '\0'; gap = skip_gap(&line)) {
        NbToken token = {.text = read_run(&line), .glued = !gap};

        token.kind = find_kind(token.text);
        g_array_append_val(tokens, token);
        if (token.kind == NB_TOKEN_NUMBER) {
            skip_zero_fraction(&line);
        }
    }
    return tokens;
}

NbTokens nb_tokens_of_array(const GArray *array)
{
    return (NbTokens){.items = (const NbToken *)array->data, .count = array->len};
}

NbTokens nb_tokens_before(NbTokens tokens, guint index)
{
    return (NbTokens){.items = tokens.items, .count = index};
}

NbTokens nb_tokens_from(NbTokens tokens, guint index)
{
    return (NbTokens){.items = tokens.items + index, .count = tokens.count - index};
}

guint nb_tokens_find(NbTokens tokens, NbTokenKind kind)
{
    guint index = 0;

    while (index < tokens.count && tokens.items[index].kind != kind) {
        index++;
    }
    return index;
}

guint nb_tokens_skip(NbTokens tokens, NbTokenKind kind)
{
    guint index = 0;

    while (index < tokens.count && tokens.items[index].kind == kind) {
        index++;
    }
    return index;
}

NbTokenKind nb_token_read_as_heading(const NbToken *token)
{
    g_autofree char *word = fold_word(token->text);

    for (gsize i = 0; i < G_N_ELEMENTS(words); i++) {
        if (strlen(words[i].text) > 1 && g_str_has_prefix(word, words[i].text)) {
            return words[i].kind;
        }
    }
    return token->kind;
}

static void append_visibly(GString *text, gunichar c)
{
    if (g_unichar_isprint(c)) {
        g_string_append_unichar(text, c);
    } else {
        g_string_append_printf(text, "<U+%04X>", c);
    }
}

gboolean nb_token_refuse(const NbToken *token, GError **error)
{
    g_autoptr(GString) quote = g_string_new(NULL);
    const char *at = token->text;

    for (guint n = 0; *at != '\0' && n < LONGEST_WORD; n++, at = g_utf8_next_char(at)) {
        append_visibly(quote, g_utf8_get_char(at));
    }
    return nb_clue_refuse(error, NB_CLUE_ERROR_UNREADABLE,
                          _("Cannot read “%s” here. A clue looks like 123=1S1B."), quote->str);
}
