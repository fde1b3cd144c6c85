#include "terminal/clues/nb-table.h"

#include <glib/gi18n.h>

static gsize measure_cell(const char *cell, char delimiter)
{
    gboolean is_quoted = FALSE;
    gsize size = 0;

    for (; cell[size] != '\0' && (is_quoted || cell[size] != delimiter); size++) {
        is_quoted ^= cell[size] == '"';
    }
    return size;
}

/* Without quotes and padding. Between spaces there are no empty cells. */
static GStrv split(const char *line, char delimiter)
{
    GPtrArray *cells = g_ptr_array_new();

    do {
        const gsize size = measure_cell(line, delimiter);

        if (size > 0 || delimiter != ' ') {
            g_ptr_array_add(cells, g_strstrip(g_strdelimit(g_strndup(line, size), "\"", ' ')));
        }
        line += size;
    } while (*line++ != '\0');
    g_ptr_array_add(cells, NULL);
    return (GStrv)g_ptr_array_free(cells, FALSE);
}

static gboolean has_outline(const char *cell, const char *pattern)
{
    g_auto(NbLine) outline = nb_line_scan(cell);

    return nb_outline_matches(outline, pattern);
}

/* A count's heading is its name, perhaps as "number of balls", "#B" or "Balls (B)". */
static char read_heading(NbTable *self, const char *cell)
{
    g_auto(NbLine) heading = nb_line_scan(cell);
    NbOutline word = {0};

    if (nb_outline_find(heading, "^[\\Wgim]*+\\K[Naoz](?=\\(|[\\Wgim]*$)", &word)) {
        self->order.names[self->order.count++ % G_N_ELEMENTS(self->order.names)] =
            (NbName)word.tokens->value;
        return 'N';
    }
    if (nb_outline_matches(heading, "^(?:p|g ?d)$")) {
        return 'p';
    }
    if (nb_outline_matches(heading, "^(?:#|m!?)$")) {
        return 'i';
    }
    if (nb_outline_find(heading, "[gri]", &word)) {
        return *word.kinds;
    }
    if (*cell == '\0') {
        return '-';
    }
    return 'u';
}

/* Among spaces a header names its guess, and has few unknown words: else it may be a title. */
static gboolean is_header(const NbTable *self)
{
    const gboolean names_guess = strpbrk(self->columns, "gp") != NULL;

    if (self->delimiter == ' ' && (!names_guess || nb_text_matches(self->columns, "u.*u"))) {
        return FALSE;
    }
    if (self->order.count == 0) {
        return names_guess && strchr(self->columns, 'r') != NULL;
    }
    return self->order.count > 1 && self->order.count <= G_N_ELEMENTS(self->order.names) &&
           strpbrk(self->columns, "gpu-") != NULL;
}

NbTable nb_table_read_header(const char *line)
{
    const char *delimiter = "\t|;, ";
    g_auto(GStrv) cells = NULL;
    NbTable self = {0};

    while (*delimiter != ' ' && line[measure_cell(line, *delimiter)] == '\0') {
        delimiter++;
    }
    self.delimiter = *delimiter;
    cells = split(line, self.delimiter);
    for (guint i = 0; cells[i] != NULL && i < NB_MOST_COLUMNS; i++) {
        self.columns[i] = read_heading(&self, cells[i]);
    }
    self.is_header = is_header(&self);
    return self;
}

/* The last column that a row must reach. */
static gsize find_answer(const NbTable *self)
{
    if (self->order.count == 0) {
        return strcspn(self->columns, "r");
    }
    return (gsize)(strrchr(self->columns, 'N') - self->columns);
}

/* A last column of notes may run over, unless the row's numbers seem to have slipped into it. */
static gboolean fits(const NbTable *self, GStrv cells)
{
    const gsize count = g_strv_length(cells);
    gsize columns = strlen(self->columns);
    gsize filled = count;

    while (columns > 0 && self->columns[columns - 1] == '-') {
        columns--;
    }
    while (filled > 0 && *cells[filled - 1] == '\0') {
        filled--;
    }
    if (filled > columns) {
        return self->columns[columns - 1] == 'u' && self->order.count > 0 &&
               !g_ascii_isdigit(*cells[columns - 1]);
    }
    if (self->delimiter == ' ') {
        return count == columns && self->order.count > 0;
    }
    return count > find_answer(self);
}

static void append_digits(GString *digits, const char *cell)
{
    for (; *cell != '\0'; cell++) {
        if (g_ascii_isdigit(*cell)) {
            g_string_append_c(digits, *cell);
        }
    }
}

/* "Turn", "Number" and "Guess" may each head the guess or its inning, so the cells decide.
 * Returns how many guesses there are. */
static guint append_guess(GString *clue, const NbTable *self, GStrv cells)
{
    static const char *const kinds[] = {[FALSE] = "u-", [TRUE] = "g"};
    const gboolean is_named = strpbrk(self->columns, "gp") != NULL;
    gboolean has_places = FALSE;
    guint count = 0;

    for (gsize i = 0; self->columns[i] != '\0' && cells[i] != NULL; i++) {
        const char column = self->columns[i];
        const gboolean is_place = column == 'p' && has_outline(cells[i], "^d$");
        const gboolean is_guess =
            strchr(kinds[is_named], column) != NULL &&
            has_outline(cells[i], "^[>(]?(?:[WV]|[dn][,. ]W|d(?:[ ,|.-]d){2,})\\)?$");

        if (is_place || is_guess) {
            append_digits(clue, cells[i]);
        }
        has_places |= is_place;
        count += (guint)is_guess;
    }
    return count + (guint)has_places;
}

/* A blank count beside a filled one is 0. Returns whether one is filled. */
static gboolean append_counts(GString *clue, const NbTable *self, GStrv cells)
{
    gboolean is_filled = FALSE;

    for (gsize i = 0; i <= find_answer(self); i++) {
        if (self->columns[i] == 'N' && *cells[i] == '\0') {
            g_string_append(clue, "0,");
        } else if (self->columns[i] == 'N') {
            g_string_append_printf(clue, "%s,", cells[i]);
            is_filled = TRUE;
        }
    }
    return is_filled;
}

/* A count in the next cell may be the rest of an unquoted "1S,1B", or a note. In brackets, it
 * is refused. */
static gboolean append_result(GString *clue, GStrv cell)
{
    g_string_append(clue, *cell);
    if (cell[1] != NULL && has_outline(cell[1], "^(?:d ?[Na]|[Na]:?d)$")) {
        g_string_append_printf(clue, " (%s)", cell[1]);
    }
    return **cell != '\0';
}

static gboolean append_answer(GString *clue, const NbTable *self, GStrv cells)
{
    if (self->order.count == 0) {
        return append_result(clue, cells + find_answer(self));
    }
    return append_counts(clue, self, cells);
}

static char *write_clue(const NbTable *self, GStrv cells, const char *guess, const char *answer)
{
    const gsize inning = strcspn(self->columns, "i");

    if (self->columns[inning] == 'i' && inning < g_strv_length(cells) &&
        has_outline(cells[inning], "^[dn]$")) {
        return g_strdup_printf("%s) %s = %s", cells[inning], guess, answer);
    }
    return g_strdup_printf("%s = %s", guess, answer);
}

static gboolean read_cells(const NbTable *self, GStrv cells, char **clue, GError **error)
{
    g_autoptr(GString) guess = g_string_new(NULL);
    g_autoptr(GString) answer = g_string_new(NULL);
    const guint guesses = append_guess(guess, self, cells);

    if (!append_answer(answer, self, cells)) {
        g_string_truncate(answer, 0);
    }
    if (guesses > 1 || (guesses == 0 && answer->len > 0)) {
        return nb_clue_refuse(error, _("The row needs one guess of 3, 4 or 5 digits, in the column "
                                       "that the header gives it."));
    }
    if (guesses == 1) {
        *clue = write_clue(self, cells, guess->str, answer->str);
    }
    return TRUE;
}

gboolean nb_table_read_row(const NbTable *self, const char *line, char **clue, GError **error)
{
    g_auto(GStrv) cells = split(line, self->delimiter);
    g_auto(GStrv) between_quotes = g_strsplit(line, "\"", -1);

    if (g_strv_length(between_quotes) % 2 == 0) {
        return nb_clue_refuse(error, _("A quotation mark is not closed on this line."));
    }
    return !fits(self, cells) || read_cells(self, cells, clue, error);
}
