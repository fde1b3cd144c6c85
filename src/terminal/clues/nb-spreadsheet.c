#include "terminal/clues/nb-spreadsheet.h"

/* The likeliest first: beside "guess", a column called "number" holds something else. */
static const char *const guess_names[] = {"guess", "추측", "던진", "입력", "숫자", "number"};

static GPtrArray *cut_cells(const char *line)
{
    GPtrArray *cells = g_ptr_array_new_with_free_func(g_free);
    const char *start = line;
    gboolean quoted = FALSE;

    for (const char *at = line; *at != '\0'; at++) {
        quoted ^= *at == '"';
        if (!quoted && strchr(",;\t|", *at) != NULL) {
            g_ptr_array_add(cells, g_strndup(start, (gsize)(at - start)));
            start = at + 1;
        }
    }
    g_ptr_array_add(cells, g_strdup(start));
    return cells;
}

/* NB_TOKEN_OTHER unless the cell names exactly one thing to count. */
static NbTokenKind read_heading(const char *cell)
{
    g_autoptr(GArray) tokens = nb_tokens_scan(cell);
    NbTokenKind named = NB_TOKEN_OTHER;
    guint names = 0;

    for (guint i = 0; i < tokens->len; i++) {
        const NbTokenKind kind = nb_token_read_as_heading(&g_array_index(tokens, NbToken, i));

        if (kind <= NB_TOKEN_OUTS) {
            named = kind;
            names++;
        }
    }
    if (names != 1) {
        return NB_TOKEN_OTHER;
    }
    return named;
}

/* Fails unless these are the very columns that the header gives to bare counts. */
static gboolean find_counts(NbSpreadsheet *self, const GPtrArray *cells, NbColumns columns)
{
    for (guint i = 0; i < cells->len && self->count_columns < columns.count; i++) {
        if (read_heading(g_ptr_array_index(cells, i)) == columns.kinds[self->count_columns]) {
            self->counts[self->count_columns++] = i;
        }
    }
    return self->count_columns == columns.count;
}

static gboolean names_guess(gconstpointer cell, gconstpointer name)
{
    g_autofree char *lower = g_ascii_strdown(cell, -1);

    return strstr(lower, name) != NULL && read_heading(cell) == NB_TOKEN_OTHER;
}

static gboolean find_guess(NbSpreadsheet *self, GPtrArray *cells)
{
    for (gsize i = 0; i < G_N_ELEMENTS(guess_names); i++) {
        if (g_ptr_array_find_with_equal_func(cells, guess_names[i], names_guess, &self->guess)) {
            return TRUE;
        }
    }
    return FALSE;
}

NbSpreadsheet nb_spreadsheet_of_header(const char *header, NbColumns columns)
{
    g_autoptr(GPtrArray) cells = cut_cells(header);
    NbSpreadsheet table = {.width = cells->len};

    if (!find_counts(&table, cells, columns) || !find_guess(&table, cells)) {
        return (NbSpreadsheet){0};
    }
    return table;
}

char *nb_spreadsheet_pick_clue(const NbSpreadsheet *self, const char *row)
{
    g_autoptr(GPtrArray) cells = cut_cells(row);
    GString *clue = NULL;

    if (cells->len != self->width) {
        return NULL;
    }
    clue = g_string_new(g_ptr_array_index(cells, self->guess));
    if (strspn(clue->str, " \"") == clue->len) {
        return g_string_free(clue, FALSE);
    }
    g_string_append(clue, " =");
    for (guint i = 0; i < self->count_columns; i++) {
        g_string_append_printf(clue, " %s", (char *)g_ptr_array_index(cells, self->counts[i]));
    }
    return g_string_free(clue, FALSE);
}
