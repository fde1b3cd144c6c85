#include "terminal/clues/nb-clue-reader.h"

#include "terminal/clues/nb-clue-error.h"
#include "terminal/clues/nb-clue-line.h"
#include "terminal/clues/nb-encoding.h"
#include "terminal/clues/nb-spreadsheet.h"

#include <glib/gi18n.h>

struct NbClueReader {
    NbRules rules;
    NbColumns columns;
    NbSpreadsheet table;
    GArray *clues;
};

NbClueReader *nb_clue_reader_new(NbRules rules)
{
    NbClueReader *self = g_new0(NbClueReader, 1);

    self->rules = rules;
    self->columns = NB_COLUMNS_DEFAULT;
    self->clues = nb_clues_to_array((NbClues){0});
    return self;
}

void nb_clue_reader_free(NbClueReader *self)
{
    g_array_unref(self->clues);
    g_free(self);
}

static gboolean add_clue(NbClueReader *self, const char *text, NbColumns columns, GError **error)
{
    g_autoptr(GArray) tokens = nb_tokens_scan(text);
    NbClue clue = {0};

    if (!nb_clue_line_read(nb_tokens_of_array(tokens), columns, &self->rules, &clue, error)) {
        return FALSE;
    }
    if (self->clues->len == NB_MAX_CLUES) {
        return nb_clue_refuse(error, NB_CLUE_ERROR_TOO_MUCH, _("There are more than 1,000 clues."));
    }
    g_array_append_val(self->clues, clue);
    return TRUE;
}

static gboolean refuse_encoding(GError **error)
{
    return nb_clue_refuse(error, NB_CLUE_ERROR_ENCODING,
                          _("This is not text in UTF-8, UTF-16 or CP949."));
}

gboolean nb_clue_reader_add_argument(NbClueReader *self, const char *argument, GError **error)
{
    gboolean complete = FALSE;
    g_autofree char *text = nb_encoding_decode(argument, strlen(argument), &complete);

    if (!complete) {
        refuse_encoding(error);
    } else if (add_clue(self, text, NB_COLUMNS_DEFAULT, error)) {
        return TRUE;
    }
    g_prefix_error(error, _("Clue %u: "), self->clues->len + 1);
    return FALSE;
}

/* Of any script: a line in digits that we do not read is refused, never skipped. */
static gboolean has_digit(const char *line)
{
    while (*line != '\0' && !g_unichar_isdigit(g_utf8_get_char(line))) {
        line = g_utf8_next_char(line);
    }
    return *line != '\0';
}

static gboolean add_row(NbClueReader *self, const char *row, GError **error)
{
    g_autofree char *picked = nb_spreadsheet_pick_clue(&self->table, row);

    if (picked != NULL) {
        return add_clue(self, picked, self->columns, error);
    }
    return add_clue(self, row, self->columns, error);
}

/* Outs may stand in for strikes or balls only in a table: "Strike out" is a title. */
static void obey_if_header(NbClueReader *self, const char *line)
{
    g_autoptr(GArray) tokens = nb_tokens_scan(line);
    const NbColumns named = nb_columns_of_header(nb_tokens_of_array(tokens));
    const NbSpreadsheet table = nb_spreadsheet_of_header(line, named);

    if ((nb_columns_hold(named, NB_TOKEN_STRIKES) && nb_columns_hold(named, NB_TOKEN_BALLS)) ||
        table.count_columns > 1) {
        self->columns = named;
        self->table = table;
    }
}

static gboolean add_line(NbClueReader *self, const char *line, GError **error)
{
    if (has_digit(line)) {
        return add_row(self, line, error);
    }
    obey_if_header(self, line);
    return TRUE;
}

/* Ends the line that starts at @line in place. Returns the next one, or NULL after the last. */
static char *cut_line(char *line)
{
    char *end = line + strcspn(line, "\r\n");
    const gboolean crlf = end[0] == '\r' && end[1] == '\n';

    if (*end == '\0') {
        return NULL;
    }
    *end = '\0';
    return end + 1 + crlf;
}

static gboolean add_lines(NbClueReader *self, char *text, gboolean complete, GError **error)
{
    gboolean readable = TRUE;
    guint number = 0;

    for (char *next = text; readable && next != NULL; number++) {
        const char *line = next;

        next = cut_line(next);
        if (next == NULL && !complete) {
            readable = refuse_encoding(error);
        } else {
            readable = add_line(self, line, error);
        }
    }
    if (!readable) {
        g_prefix_error(error, _("Line %u: "), number);
    }
    return readable;
}

gboolean nb_clue_reader_add_file(NbClueReader *self, const char *bytes, gsize size, GError **error)
{
    gboolean complete = FALSE;
    g_autofree char *text = NULL;

    if (size > NB_MAX_CLUE_BYTES) {
        return nb_clue_refuse(error, NB_CLUE_ERROR_TOO_MUCH, _("The input is over 1 MiB."));
    }
    text = nb_encoding_decode(bytes, size, &complete);
    return add_lines(self, text, complete, error);
}

NbRules nb_clue_reader_get_rules(const NbClueReader *self)
{
    return (NbRules){.length = MAX(self->rules.length, NB_MIN_LENGTH),
                     .allow_zero = self->rules.allow_zero};
}

NbClues nb_clue_reader_get_clues(const NbClueReader *self)
{
    return nb_clues_of_array(self->clues);
}
