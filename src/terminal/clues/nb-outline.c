#include "terminal/clues/nb-outline.h"

#define LIST(...) ((const char *const[]){__VA_ARGS__, NULL})

enum { FULL_WIDTH_FIRST = 0xFF01, FULL_WIDTH_LAST = 0xFF5E, REPLACEMENT = 0xFFFD };
enum { LONGEST_WORD = 32, LONGEST_QUOTE = 48, LARGEST_VALUE = 1000000, SILENT = '\0' };

typedef struct {
    char kind;
    guint value;
    const char *const *spellings; /* a final '*' stands for any ending */
} Word;

/* Words that differ from game to game are left out: 포볼 may be no match or four balls, and black
 * and white pegs go either way. */
static const Word words[] = {
    /* The names of counts; as letters that prose is full of; "out", which may stand alone. */
    {'N', NB_STRIKES,
     LIST("strike", "strikes", "bull", "bulls", "hit", "hits", "eat", "스트라이크", "스트라익",
          "스트", "스")},
    {'N', NB_BALLS, LIST("ball", "balls", "blow", "blows", "bite", "볼")},
    {'N', NB_COWS, LIST("cow", "cows")},
    {'N', NB_LETTER_B, LIST("b")},
    {'a', NB_STRIKES, LIST("s", "a", "h")},
    {'a', NB_COWS, LIST("c")},
    {'a', NB_OUTS, LIST("o")},
    {'o', NB_OUTS, LIST("out", "outs", "아웃")},
    /* No match, and counts in letters. */
    {'z', NB_OUTS, LIST("nothing", "none", "낫싱", "낫씽", "나싱", "없음")},
    {'m', 0, LIST("no", "zero", "노")},
    {'m', 1, LIST("one", "원", "한", "하나")},
    {'m', 2, LIST("two", "투", "두", "둘")},
    {'m', 3, LIST("three", "쓰리", "세", "셋")},
    {'m', 4, LIST("four")},
    {'m', 5, LIST("five")},
    /* What follows, or fills a column: a guess, one place of it, its result, its inning. */
    {'g', 0,
     LIST("guess*", "number", "code", "input", "try", "turn", "attempt", "추측*", "던진*", "입력*",
          "숫자", "질문", "시도", "턴")},
    {'p', 0, LIST("만", "천", "백", "십", "일")},
    {'r', 0,
     LIST("result", "results", "hint", "hints", "answer", "response", "feedback", "verdict",
          "score", "outcome", "output", "결과*", "판정*", "힌트*")},
    {'i', 0,
     LIST("inning", "round", "step", "clue", "id", "index", "st", "nd", "rd", "th", "회", "회차",
          "회째", "이닝", "라운드", "번", "번째", "번호", "순서", "순번", "차", "단서")},
    /* A game, its start or end, a win, its refusal of what was typed; and words of doubt. */
    {'G', 0, LIST("game", "게임*", "판")},
    {'b', 0,
     LIST("new", "next", "another", "start*", "over", "새", "새로*", "다음", "시작*", "종료*")},
    {'w', 0, LIST("win", "won", "correct", "congrat*", "정답*", "홈런", "축하*")},
    {'e', 0, LIST("error", "invalid", "올바르지", "올바른", "잘못된", "오류", "에러")},
    {'x', 0,
     LIST("not", "or", "if", "maybe", "example", "아님", "아니*", "아닌*", "아마*", "또는", "만약*",
          "만일", "예", "예시")},
    /* Words that only join others, and words that change nothing. */
    {'~', 0,
     LIST("and", "is", "are", "was", "has", "have", "gives", "got", "you", "there", "of", "입니다",
          "이에요", "예요", "요", "은", "는", "이", "가", "을", "를", "과", "와")},
    {SILENT, 0, LIST("count", "cnt", "num", "개", "의", "개수", "갯수", "수")},
};

/* Each sign stands for the first of its row. */
static const char *const signs[] = {" \"'`“”‘’", ",", "|\t;│/·、", "([{",     ")]}",        "-–—",
                                    ":",         "?", "#",         ">=<→⇒➡▶", "!.*+&~_•…。"};

static const char *const rewrites[][2] = {
    {"\r\n?", "\n"},
    {"\uFFFD\\[[\\d;]*m", ""}, /* a terminal's colours */
    /* A date or a time ends a label. Neither it nor the rules hold a number of the game. */
    {"(?<!\\d)(20\\d\\d[-./]\\d\\d[-./]\\d\\d|20\\d\\d\\. \\d\\d?\\. \\d\\d?\\.|20\\d\\d년|"
     "\\d\\d?/\\d\\d?/20\\d\\d|\\d\\d?:\\d\\d(:\\d\\d)?)(?!\\d)",
     " time:"},
    {"(?<!\\d)[345][- ]?(digit|자리)", "\\1"},
    /* What spreadsheets make of numbers: 1.00 (but "2.0 1 3" is line 2), and "1,234" in quotes. */
    {"(?m)(?<=\\d)(?!(?<=^\\d)\\.0\\W\\d++[^.])\\.0+(?![\\d.])", ""},
    {"\"(\\d\\d?)[,.](\\d\\d\\d)\"", "\\1\\2"},
    /* "cow(s)" and "it's" are one word, and "numBalls" two. */
    {"(?<=[a-z]{3})\\(s\\)|(?<=[a-zI])'(?=[a-z])", ""},
    {"([a-z])([A-Z][a-z])", "\\1 \\2"},
    /* What is struck out or commented out is in doubt. */
    {"~~|//", " not "},
};

/* Not NFKC, which would also turn the ① of a numbered line into a digit of its guess. */
static gunichar fold_char(gunichar c)
{
    if (g_unichar_isdigit(c)) {
        return '0' + (gunichar)g_unichar_digit_value(c);
    }
    if (c >= FULL_WIDTH_FIRST && c <= FULL_WIDTH_LAST) {
        return c - FULL_WIDTH_FIRST + '!';
    }
    if (g_unichar_iscntrl(c) && !g_unichar_isspace(c)) {
        return REPLACEMENT;
    }
    if (c > G_MAXINT8 && (g_unichar_isspace(c) || g_unichar_iszerowidth(c)) &&
        !g_unichar_isalpha(c)) {
        return ' ';
    }
    return c;
}

static GRegex *get_regex(const char *pattern)
{
    static GHashTable *compiled;

    if (compiled == NULL) {
        compiled = g_hash_table_new(NULL, NULL);
    }
    if (!g_hash_table_contains(compiled, pattern)) {
        g_hash_table_insert(compiled, (gpointer)(guintptr)pattern,
                            g_regex_new(pattern, G_REGEX_RAW, 0, NULL));
    }
    return g_hash_table_lookup(compiled, pattern);
}

gboolean nb_text_matches(const char *text, const char *pattern)
{
    return g_regex_match(get_regex(pattern), text, 0, NULL);
}

char *nb_text_fold(const char *text)
{
    GString *characters = g_string_new(NULL);
    char *folded = NULL;

    for (const char *at = text; *at != '\0'; at = g_utf8_next_char(at)) {
        g_string_append_unichar(characters, fold_char(g_utf8_get_char(at)));
    }
    folded = g_string_free(characters, FALSE);
    for (gsize i = 0; i < G_N_ELEMENTS(rewrites); i++) {
        g_autofree char *before = folded;

        folded = g_regex_replace(get_regex(rewrites[i][0]), before, -1, 0, rewrites[i][1], 0, NULL);
    }
    return folded;
}

static gsize measure_match(const char *text, const char *spelling)
{
    gsize size = 0;

    while (spelling[size] != '\0' && spelling[size] == text[size]) {
        size++;
    }
    if (spelling[size] == '*') {
        return strlen(text);
    }
    if (spelling[size] == '\0') {
        return size;
    }
    return 0;
}

/* The longest known word that *@text begins with, which it steps over; or NULL. */
static const Word *take_word(const char **text)
{
    const char *start = *text;
    const Word *found = NULL;

    for (const Word *word = words; word < words + G_N_ELEMENTS(words); word++) {
        gsize size = 0;

        for (const char *const *spelling = word->spellings; *spelling != NULL; spelling++) {
            size = MAX(size, measure_match(start, *spelling));
        }
        if (start + size > *text) {
            *text = start + size;
            found = word;
        }
    }
    return found;
}

/* Korean writes known words together, as in "원볼입니다". English does not. */
static gboolean is_known(const char *text)
{
    return take_word(&text) != NULL && (*text == '\0' || (!g_str_is_ascii(text) && is_known(text)));
}

typedef struct {
    GString *kinds;
    GArray *tokens;
    gboolean follows_space;
} Scanner;

static void add(Scanner *self, char kind, NbToken token)
{
    const gboolean follows_letter =
        self->kinds->len > 0 && g_ascii_isalpha(self->kinds->str[self->kinds->len - 1]);

    if (kind == ' ' || kind == SILENT) {
        self->follows_space |= kind == ' ';
        return;
    }
    if (self->follows_space && follows_letter && g_ascii_isalpha(kind)) {
        g_string_append_c(self->kinds, ' ');
        g_array_append_vals(self->tokens, &(NbToken){.text = token.text}, 1);
    }
    g_string_append_c(self->kinds, kind);
    g_array_append_val(self->tokens, token);
    self->follows_space = FALSE;
}

/* Composed, since macOS may save Hangul letter by letter. */
static void add_word(Scanner *self, NbToken token)
{
    g_autofree char *start =
        g_utf8_substring(token.text, 0, MIN(g_utf8_strlen(token.text, token.size), LONGEST_WORD));
    g_autofree char *lower = g_ascii_strdown(start, -1);
    g_autofree char *composed = g_utf8_normalize(lower, -1, G_NORMALIZE_NFC);

    if (!is_known(composed)) {
        add(self, 'u', token);
        return;
    }
    for (const char *text = composed; *text != '\0';) {
        const Word *word = take_word(&text);

        add(self, word->kind, (NbToken){token.text, token.size, word->value});
    }
}

static char classify_sign(const char *at, char before)
{
    if (g_ascii_isdigit(at[1]) && ((*at == '.' && g_ascii_isdigit(before)) ||
                                   (*at == '-' && strchr(" \t,;|=:(", before) != NULL))) {
        return '.';
    }
    if ((*at == ',' || *at == '-') && at[1] == ' ') {
        return '|';
    }
    for (gsize i = 0; i < G_N_ELEMENTS(signs); i++) {
        if (g_utf8_strchr(signs[i], -1, g_utf8_get_char(at)) != NULL) {
            return signs[i][0];
        }
    }
    return 'y';
}

/* A word ends where the script changes. */
static guint measure_word(const char *start)
{
    const char *at = start;

    while (g_unichar_isalpha(g_utf8_get_char(at)) &&
           g_ascii_isalpha(*at) == g_ascii_isalpha(*start)) {
        at = g_utf8_next_char(at);
    }
    return (guint)(at - start);
}

/* Returns the token's size. */
static guint add_token(Scanner *self, const char *at, char before)
{
    static const char numbers[] = "?dnWV";
    NbToken token = {at, (guint)strspn(at, "0123456789"), 0};

    if (token.size > 0) {
        token.value = (guint)MIN(g_ascii_strtoull(at, NULL, 10), LARGEST_VALUE);
        add(self, numbers[MIN(token.size, strlen(numbers) - 1)], token);
    } else if (g_unichar_isalpha(g_utf8_get_char(at))) {
        token.size = measure_word(at);
        add_word(self, token);
    } else {
        token.size = (guint)(g_utf8_next_char(at) - at);
        add(self, classify_sign(at, before), token);
    }
    return token.size;
}

NbLine nb_line_scan(const char *folded)
{
    Scanner self = {g_string_new(NULL), g_array_new(TRUE, FALSE, sizeof(NbToken)), FALSE};
    char before = '\n';
    guint size = 0;

    for (const char *at = folded; *at != '\0'; before = at[-1]) {
        at += add_token(&self, at, before);
    }
    size = self.tokens->len;
    return (NbLine){g_string_free(self.kinds, FALSE),
                    (NbToken *)(gpointer)g_array_free(self.tokens, FALSE), size};
}

void nb_line_clear(NbLine *self)
{
    g_free(self->kinds);
    g_free(self->tokens);
}

gboolean nb_outline_find(NbOutline self, const char *pattern, NbOutline *match)
{
    g_autoptr(GMatchInfo) info = NULL;
    int start = 0;
    int end = 0;

    if (!g_regex_match_full(get_regex(pattern), self.kinds, self.size, 0, 0, &info, NULL)) {
        return FALSE;
    }
    g_match_info_fetch_pos(info, 0, &start, &end);
    *match = (NbOutline){self.kinds + start, self.tokens + start, (guint)(end - start)};
    return TRUE;
}

gboolean nb_outline_matches(NbOutline self, const char *pattern)
{
    return nb_outline_find(self, pattern, &self);
}

gboolean nb_outline_take(NbOutline *self, const char *pattern, NbOutline *match)
{
    if (!nb_outline_find(*self, pattern, match)) {
        return FALSE;
    }
    self->size -= (guint)(match->kinds - self->kinds) + match->size;
    self->kinds = match->kinds + match->size;
    self->tokens = match->tokens + match->size;
    return TRUE;
}

char *nb_outline_quote(NbOutline self)
{
    GString *text = g_string_new(NULL);

    if (self.size > 0) {
        const NbToken last = self.tokens[MIN(self.size, LONGEST_QUOTE) - 1];

        g_string_append_len(text, self.tokens->text, last.text + last.size - self.tokens->text);
    }
    if (g_utf8_strlen(text->str, -1) > LONGEST_QUOTE) {
        *g_utf8_offset_to_pointer(text->str, LONGEST_QUOTE) = '\0';
    }
    return g_strstrip(g_string_free(text, FALSE));
}
