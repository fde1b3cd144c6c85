#include "terminal/clues/nb-scanner.h"

enum {
    FULL_WIDTH_FIRST = 0xFF01,
    FULL_WIDTH_LAST = 0xFF5E,
    LONGEST_WORD = 48,
    LARGEST_VALUE = 1000000
};

typedef enum { CLASS_GAP, CLASS_DIGIT, CLASS_LETTER, CLASS_SIGN } CharClass;

typedef struct {
    const char *characters;
    NbGap gap;
} Separator;

static const Separator separators[] = {
    {",、", NB_GAP_COMMA},
    {"\t;|/·", NB_GAP_BAR},
    {"()[]{}", NB_GAP_BRACKET},
    {"\"'`“”‘’", NB_GAP_QUOTE},
};

/* Dates and times, with 'd' for a digit. Of two that begin alike, the longer comes first. */
static const char *const stamps[] = {"20dd-dd-dd", "20dd.dd.dd",   "20dd/dd/dd",
                                     "20dd년",     "dd:dd:dd.ddd", "dd:dd:dd",
                                     "d:dd:dd",    "dd:dd",        "d:dd"};

/* Not NFKC, which would also turn the ① of a numbered line into a digit of its guess. */
static gunichar read_char(const char *at)
{
    const gunichar c = g_utf8_get_char(at);

    if (c >= FULL_WIDTH_FIRST && c <= FULL_WIDTH_LAST) {
        return c - FULL_WIDTH_FIRST + '!';
    }
    return c;
}

static gboolean is_one_of(gunichar c, const char *characters)
{
    return c != 0 && g_utf8_strchr(characters, -1, c) != NULL;
}

static guint find_gap(gunichar c)
{
    for (gsize i = 0; i < G_N_ELEMENTS(separators); i++) {
        if (is_one_of(c, separators[i].characters)) {
            return separators[i].gap;
        }
    }
    return 0;
}

static CharClass classify(gunichar c)
{
    if (c >= '0' && c <= '9') {
        return CLASS_DIGIT;
    }
    if (g_unichar_isalpha(c)) {
        return CLASS_LETTER;
    }
    if (g_unichar_isspace(c) || c == '\v' || g_unichar_type(c) == G_UNICODE_FORMAT ||
        find_gap(c) != 0) {
        return CLASS_GAP;
    }
    return CLASS_SIGN;
}

/* The B of "numBalls" starts a word, but not the S of "ballS". */
static gboolean starts_a_word(const GString *before, const char *at)
{
    return before->len > 0 && g_ascii_islower(before->str[before->len - 1]) &&
           g_ascii_isupper(*at) &&
           (g_ascii_islower(at[1]) || nb_vocabulary_find_topic(before->str) == NB_TOPIC_QUANTITY);
}

/* Reads the characters of one class at *@at, and steps over them. */
static char *read_run(const char **at)
{
    const CharClass run = classify(read_char(*at));
    GString *text = g_string_new(NULL);

    while (**at != '\0' && classify(read_char(*at)) == run && !starts_a_word(text, *at)) {
        g_string_append_unichar(text, read_char(*at));
        *at = g_utf8_next_char(*at);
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

static gboolean begins_like(const char *at, const char *pattern)
{
    for (; *pattern != '\0'; pattern++, at++) {
        if (*pattern != *at && !(*pattern == 'd' && g_ascii_isdigit(*at))) {
            return FALSE;
        }
    }
    return !g_ascii_isdigit(*at);
}

static gsize measure_stamp(const char *at)
{
    for (gsize i = 0; i < G_N_ELEMENTS(stamps); i++) {
        if (begins_like(at, stamps[i])) {
            return strlen(stamps[i]);
        }
    }
    return 0;
}

static void add_number(GArray *tokens, NbToken token, const char **at)
{
    const gsize stamp = measure_stamp(*at);

    if (stamp > 0) {
        token.kind = NB_TOKEN_FILLER;
        token.text = g_strndup(*at, stamp);
        *at += stamp;
    } else {
        token.kind = NB_TOKEN_NUMBER;
        token.text = read_run(at);
        token.value = (guint)MIN(g_ascii_strtoull(token.text, NULL, 10), LARGEST_VALUE);
        skip_zero_fraction(at);
    }
    g_array_append_val(tokens, token);
}

/* Composed, since macOS may save Hangul letter by letter. Only a beginning is ever needed. */
static char *fold_word(const char *text)
{
    g_autofree char *start = g_utf8_substring(text, 0, MIN(g_utf8_strlen(text, -1), LONGEST_WORD));
    g_autofree char *lower = g_ascii_strdown(start, -1);

    return g_utf8_normalize(lower, -1, G_NORMALIZE_NFC);
}

/* Korean writes known words together, as in "원볼입니다". English does not. */
static gboolean is_all_known(const char *word)
{
    const NbWord *start = nb_vocabulary_find_start(word);

    if (start == NULL) {
        return FALSE;
    }
    word += strlen(start->text);
    return *word == '\0' || (!g_str_is_ascii(start->text) && is_all_known(word));
}

static void add_known_words(GArray *tokens, NbToken token, const char *word)
{
    while (*word != '\0') {
        const NbWord *start = nb_vocabulary_find_start(word);

        token.kind = start->kind;
        token.value = start->value;
        token.topic = nb_vocabulary_find_topic(start->text);
        token.heading = nb_vocabulary_read_heading(start->text);
        if (token.text == NULL) {
            token.text = g_strdup(start->text);
        }
        g_array_append_val(tokens, token);
        token = (NbToken){.glued = TRUE};
        word += strlen(start->text);
    }
}

static void add_word(GArray *tokens, NbToken token, const char **at)
{
    g_autofree char *text = read_run(at);
    g_autofree char *word = fold_word(text);
    const gboolean known = is_all_known(word);

    if (!known || g_str_is_ascii(text)) {
        token.text = g_steal_pointer(&text);
    }
    if (known) {
        add_known_words(tokens, token, word);
        return;
    }
    token.kind = NB_TOKEN_WORD;
    token.topic = nb_vocabulary_find_topic(word);
    token.heading = nb_vocabulary_read_heading(word);
    g_array_append_val(tokens, token);
}

static NbTokenKind classify_sign(gunichar c)
{
    if (g_unichar_iscntrl(c) || g_unichar_isdigit(c)) {
        return NB_TOKEN_FOREIGN;
    }
    if (is_one_of(c, ":=>→⇒➡▶-–—")) {
        return NB_TOKEN_MARK;
    }
    if (is_one_of(c, "!.*+&~") || g_unichar_ismark(c)) {
        return NB_TOKEN_FILLER;
    }
    if (g_unichar_type(c) == G_UNICODE_OTHER_SYMBOL) {
        return NB_TOKEN_WORD;
    }
    return NB_TOKEN_SIGN;
}

/* A minus sign or a decimal point makes the number after it no count. */
static gboolean alters_number(const NbToken *token, const char *next)
{
    const gboolean is_minus =
        g_str_has_suffix(token->text, "-") && (!token->glued || token->text[1] != '\0');

    return g_ascii_isdigit(*next) && (is_minus || g_str_has_suffix(token->text, "."));
}

static void add_signs(GArray *tokens, NbToken token, const char **at)
{
    token.text = read_run(at);
    token.kind = NB_TOKEN_MARK;
    if (alters_number(&token, *at)) {
        token.kind = NB_TOKEN_SIGN;
    }
    for (const char *sign = token.text; *sign != '\0'; sign = g_utf8_next_char(sign)) {
        token.kind = MAX(token.kind, classify_sign(g_utf8_get_char(sign)));
    }
    token.topic = nb_vocabulary_find_topic(token.text);
    g_array_append_val(tokens, token);
}

/* Returns a token that is empty but for what stands before it. */
static NbToken skip_gap(const char *line, const char **at)
{
    NbToken token = {.heading = NB_TOKEN_WORD, .glued = TRUE};

    if (*at > line && g_ascii_isdigit((*at)[-1]) && **at == '-' && g_ascii_isdigit((*at)[1])) {
        (*at)++;
        return (NbToken){.heading = NB_TOKEN_WORD, .gap = NB_GAP_DASH};
    }
    for (; **at != '\0' && classify(read_char(*at)) == CLASS_GAP; *at = g_utf8_next_char(*at)) {
        token.gap |= find_gap(read_char(*at));
        token.glued = FALSE;
    }
    return token;
}

static void clear_token(gpointer token)
{
    g_free(((NbToken *)token)->text);
}

static void add_token(GArray *tokens, NbToken token, const char **at)
{
    const CharClass first = classify(read_char(*at));

    if (first == CLASS_DIGIT) {
        add_number(tokens, token, at);
    } else if (first == CLASS_LETTER) {
        add_word(tokens, token, at);
    } else {
        add_signs(tokens, token, at);
    }
}

GArray *nb_scanner_scan(const char *line)
{
    GArray *tokens = g_array_sized_new(FALSE, FALSE, sizeof(NbToken), 1);
    const char *at = line;

    g_array_set_clear_func(tokens, clear_token);
    for (NbToken token = skip_gap(line, &at); *at != '\0'; token = skip_gap(line, &at)) {
        add_token(tokens, token, &at);
    }
    return tokens;
}
