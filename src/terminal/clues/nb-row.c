#include "terminal/clues/nb-row.h"

#include "terminal/clues/nb-cells.h"
#include "terminal/clues/nb-scanner.h"

static gboolean is_blank(const char *cell)
{
    return cell[strspn(cell, " \"-")] == '\0';
}

static gboolean holds_only_numbers(const char *text)
{
    g_autoptr(GArray) tokens = nb_scanner_scan(text);

    return nb_tokens_skip(nb_tokens_of_array(tokens), NB_TOKEN_NUMBER) == tokens->len;
}

static gboolean is_one_digit(const char *cell)
{
    g_autoptr(GArray) tokens = nb_scanner_scan(cell);

    return tokens->len == 1 && strlen(g_array_index(tokens, NbToken, 0).text) == 1;
}

/* Spaces separate cells only between numbers: "1 strike" is one. */
static GPtrArray *cut_row(const char *row, const NbHeader *header)
{
    if (header->is_spaced && holds_only_numbers(row)) {
        return nb_cells_cut_at_spaces(row);
    }
    return nb_cells_cut(row);
}

static char *join_counts(const GPtrArray *cells, const NbHeader *header, const char *for_blank)
{
    GString *counts = g_string_new(NULL);

    for (guint i = 0; i < header->columns.count; i++) {
        const char *cell = g_ptr_array_index(cells, header->counts[i]);

        if (is_blank(cell)) {
            cell = for_blank;
        }
        g_string_append_printf(counts, " %s", cell);
    }
    return g_string_free(counts, FALSE);
}

/* A blank count is 0 beside one that is filled in. NULL if no cell is known to hold the answer. */
static char *pick_answer(const GPtrArray *cells, const NbHeader *header)
{
    g_autofree char *filled = NULL;

    if (!nb_header_has_count_cells(header) || !nb_header_is_understood(header)) {
        if (header->result == NB_NO_CELL || header->guess == NB_NO_CELL ||
            header->guess == header->result) {
            return NULL;
        }
        return g_strdup(g_ptr_array_index(cells, header->result));
    }
    filled = join_counts(cells, header, "");
    if (is_blank(filled) || !holds_only_numbers(filled)) {
        return g_steal_pointer(&filled);
    }
    return join_counts(cells, header, "0");
}

static gboolean holds_answer(const NbHeader *header, int cell)
{
    gboolean holds = cell == header->result;

    for (guint i = 0; i < header->columns.count; i++) {
        holds |= header->counts[i] == cell;
    }
    return holds;
}

static gboolean holds_guess(const char *cell)
{
    g_autoptr(GArray) tokens = nb_scanner_scan(cell);

    return nb_clue_line_holds_guess(nb_tokens_of_array(tokens));
}

/* For a guess that has no named column, or a column for each digit. After the answer only a cell
 * that could be the guess is taken, so that two such cells are refused. */
static char *join_other_cells(const GPtrArray *cells, const NbHeader *header)
{
    GString *others = g_string_new(NULL);
    gboolean is_past_answer = FALSE;

    for (guint i = 0; i < cells->len; i++) {
        const char *cell = g_ptr_array_index(cells, i);

        if (holds_answer(header, (int)i)) {
            is_past_answer = others->len > 0;
        } else if (!is_past_answer || holds_guess(cell)) {
            g_string_append_printf(others, "%s\t", cell);
        }
    }
    return g_string_free(others, FALSE);
}

static char *pick_guess(const GPtrArray *cells, const NbHeader *header, NbLead *lead)
{
    if (header->guess == NB_NO_CELL || is_one_digit(g_ptr_array_index(cells, header->guess))) {
        return join_other_cells(cells, header);
    }
    *lead = NB_LEAD_GUESS;
    return g_strdup(g_ptr_array_index(cells, header->guess));
}

/* NULL where the header's cells are of no help. */
static char *pick_clue(const GPtrArray *cells, const NbHeader *header, NbLead *lead)
{
    g_autofree char *answer = pick_answer(cells, header);
    g_autofree char *guess = NULL;

    if (answer == NULL) {
        return NULL;
    }
    guess = pick_guess(cells, header, lead);
    if (is_blank(answer) && (is_blank(guess) || !holds_only_numbers(guess))) {
        return NULL;
    }
    return g_strconcat(guess, " = ", answer, NULL);
}

char *nb_row_rewrite(const char *row, const NbHeader *header, NbLead *lead)
{
    g_autoptr(GPtrArray) cells = cut_row(row, header);
    char *clue = NULL;

    *lead = NB_LEAD_UNKNOWN;
    if (header->has_inning_first && (header->is_spaced || cells->len >= header->width)) {
        *lead = NB_LEAD_INNING;
    }
    if (cells->len == header->width && header->width > 1) {
        clue = pick_clue(cells, header, lead);
    }
    if (clue == NULL) {
        return g_strdup(row);
    }
    return clue;
}

gboolean nb_row_is_under(const char *row, const NbHeader *header)
{
    g_autoptr(GPtrArray) cells = nb_cells_cut(row);

    return header->width > 1 &&
           (cells->len == header->width || (header->guess != NB_NO_CELL && header->width > 2));
}
