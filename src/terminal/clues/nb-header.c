#include "terminal/clues/nb-header.h"

#include "terminal/clues/nb-cells.h"
#include "terminal/clues/nb-scanner.h"

enum { FEWEST_SPACED_CELLS = 3 };

/* The likeliest first: beside "guess", a column called "number" holds something else. */
static const char *const guess_names[] = {"guess", "추측",   "던진",  "입력",
                                          "숫자",  "number", "input", "질문"};

static gboolean holds(NbColumns columns, NbTokenKind kind)
{
    for (guint i = 0; i < columns.count; i++) {
        if (columns.kinds[i] == kind) {
            return TRUE;
        }
    }
    return FALSE;
}

static gboolean is_letter(NbTokens tokens, guint index)
{
    return nb_tokens_is_count(tokens, index) && tokens.items[index].text[1] == '\0';
}

static gboolean has_one_name(NbTokens cell)
{
    guint names = 0;

    for (guint i = 0; i < cell.count && names < 2; i++) {
        names += cell.items[i].kind <= NB_TOKEN_WORD && cell.items[i].topic != NB_TOPIC_QUANTITY;
    }
    return names == 1;
}

static gboolean names_count(NbTokens tokens, guint index)
{
    return index < tokens.count && tokens.items[index].heading <= NB_TOKEN_OUTS;
}

/* Like the "a" of "a ball" and the "s" of "ball's". */
static gboolean looks_like_prose(NbTokens cell, guint index)
{
    const NbToken *letter = &cell.items[index];

    return letter->text[0] == 'a' || (letter->text[0] == 'A' && !names_count(cell, index - 1)) ||
           (letter->text[0] == 's' && letter->gap == NB_GAP_QUOTE);
}

/* A letter names a count in a table's cell, or beside another count. */
static gboolean is_stray_letter(NbTokens cell, guint index, gboolean in_table)
{
    if (!is_letter(cell, index) || is_letter(cell, index + 1) || is_letter(cell, index - 1) ||
        (in_table && has_one_name(cell))) {
        return FALSE;
    }
    return looks_like_prose(cell, index) ||
           !(in_table || names_count(cell, index + 1) || names_count(cell, index - 1));
}

/* In the order in which they come first. */
static NbColumns list_counts(NbTokens cell, gboolean in_table)
{
    NbColumns named = {0};

    for (guint i = 0; i < cell.count; i++) {
        const NbTokenKind kind = cell.items[i].heading;

        if (kind <= NB_TOKEN_OUTS && !holds(named, kind) && !is_stray_letter(cell, i, in_table)) {
            named.kinds[named.count++] = kind;
        }
    }
    return named;
}

static void add_count(NbHeader *self, NbTokenKind kind, int cell)
{
    if (!holds(self->columns, kind)) {
        self->counts[self->columns.count] = cell;
        self->columns.kinds[self->columns.count++] = kind;
    }
}

static void read_cell(NbHeader *self, const char *text, int index)
{
    g_autoptr(GArray) tokens = nb_scanner_scan(text);
    const NbTokens cell = nb_tokens_of_array(tokens);
    const NbColumns named = list_counts(cell, self->width > 1);

    if (named.count == 1) {
        add_count(self, named.kinds[0], index);
    }
    for (guint i = 0; i < named.count; i++) {
        add_count(self, named.kinds[i], NB_NO_CELL);
    }
    if (self->result == NB_NO_CELL &&
        (named.count > 1 || nb_tokens_mention(cell, NB_TOPIC_RESULT))) {
        self->result = index;
    }
}

static gboolean names_guess(gconstpointer text, gconstpointer name)
{
    g_autofree char *lower = g_ascii_strdown(text, -1);
    g_autoptr(GArray) tokens = nb_scanner_scan(text);

    return strstr(lower, name) != NULL && list_counts(nb_tokens_of_array(tokens), FALSE).count == 0;
}

static int find_guess(GPtrArray *cells)
{
    guint index = 0;

    for (gsize i = 0; i < G_N_ELEMENTS(guess_names); i++) {
        if (g_ptr_array_find_with_equal_func(cells, guess_names[i], names_guess, &index)) {
            return (int)index;
        }
    }
    return NB_NO_CELL;
}

static gboolean is_c(gconstpointer text, G_GNUC_UNUSED gconstpointer unused)
{
    g_autoptr(GArray) tokens = nb_scanner_scan(text);

    return tokens->len == 1 && g_ascii_strcasecmp(g_array_index(tokens, NbToken, 0).text, "c") == 0;
}

/* Before a C for cows, B stands for bulls. */
static void read_bulls_and_cows(NbHeader *self, GPtrArray *cells)
{
    guint cows = 0;

    if (self->columns.count == 1 && self->columns.kinds[0] == NB_TOKEN_BALLS &&
        g_ptr_array_find_with_equal_func(cells, NULL, is_c, &cows) &&
        (int)cows == self->counts[0] + 1) {
        self->columns = NB_COLUMNS_DEFAULT;
        self->counts[1] = (int)cows;
    }
}

static gboolean starts_with_inning(NbTokens line)
{
    return line.count > 1 &&
           (line.items[0].topic == NB_TOPIC_INNING || line.items[0].topic == NB_TOPIC_ATTEMPT) &&
           line.items[1].heading == NB_TOKEN_WORD && line.items[1].topic != NB_TOPIC_RESULT;
}

static gboolean has_article(NbTokens line)
{
    static const char *const articles[] = {"a", "the", "my", "your", NULL};

    for (guint i = 0; i + 1 < line.count; i++) {
        if (g_strv_contains(articles, line.items[i].text) && !is_letter(line, i + 1)) {
            return TRUE;
        }
    }
    return FALSE;
}

/* Words with only spaces between them are mostly a title or a prompt. */
static gboolean is_spaced_header(NbTokens line)
{
    return line.count >= FEWEST_SPACED_CELLS && nb_tokens_mention(line, NB_TOPIC_GUESS) &&
           !nb_tokens_mention(line, NB_TOPIC_GAME) && !has_article(line) &&
           (line.items[0].topic == NB_TOPIC_GUESS || starts_with_inning(line) ||
            list_counts(line, TRUE).count > 1);
}

static GPtrArray *cut_header(const char *text, NbTokens line, gboolean *is_spaced)
{
    g_autoptr(GPtrArray) cells = nb_cells_cut(text);

    *is_spaced = cells->len == 1 && is_spaced_header(line);
    if (*is_spaced) {
        return nb_cells_cut_at_spaces(text);
    }
    return g_steal_pointer(&cells);
}

static gboolean has_letter(const char *text)
{
    while (*text != '\0' && !g_unichar_isalpha(g_utf8_get_char(text))) {
        text = g_utf8_next_char(text);
    }
    return *text != '\0';
}

NbHeader nb_header_read(const char *line)
{
    g_autoptr(GArray) tokens = nb_scanner_scan(line);
    NbHeader self = {.guess = NB_NO_CELL, .result = NB_NO_CELL};
    g_autoptr(GPtrArray) cells = cut_header(line, nb_tokens_of_array(tokens), &self.is_spaced);

    if (!has_letter(line)) {
        return self;
    }
    self.width = cells->len;
    self.has_inning_first = cells->len > 1 && starts_with_inning(nb_tokens_of_array(tokens));
    for (guint i = 0; i < cells->len; i++) {
        read_cell(&self, g_ptr_array_index(cells, i), (int)i);
    }
    self.guess = find_guess(cells);
    read_bulls_and_cows(&self, cells);
    return self;
}

gboolean nb_header_has_count_cells(const NbHeader *self)
{
    for (guint i = 0; i < self->columns.count; i++) {
        if (self->counts[i] == NB_NO_CELL) {
            return FALSE;
        }
    }
    return self->columns.count > 1;
}

/* Outs may stand in for strikes or balls only in a table: "Strike out" is a title. */
gboolean nb_header_is_understood(const NbHeader *self)
{
    return (holds(self->columns, NB_TOKEN_STRIKES) && holds(self->columns, NB_TOKEN_BALLS)) ||
           (nb_header_has_count_cells(self) && self->guess != NB_NO_CELL);
}
