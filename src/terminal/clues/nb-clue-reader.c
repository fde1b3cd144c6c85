/* The clues are read under every length and numbering that they might have. Readings that succeed
 * must agree; if none does, the one that came furthest names the fault. */
#include "terminal/clues/nb-clue-reader.h"

#include "core/nb-input.h"

#include <glib/gi18n.h>

typedef struct {
    GPtrArray *arguments; /* a text for each clue; NULL for the log */
    GStrv lines;
    NbRules rules;
    GArray *clues;
    GError *fault;
    guint fault_rank;
    guint length; /* of @clues */
} Reader;

/* Text with a NUL in it is most likely UTF-16. @line gets that of the first bad byte. */
static char *decode(const char *bytes, gsize size, const char *encoding, guint *line)
{
    gsize good = 0;
    gsize written = 0;
    g_autofree char *text =
        g_convert(bytes, (gssize)size, "UTF-8", encoding, &good, &written, NULL);

    if (text != NULL && good == size && strlen(text) == written &&
        g_utf8_validate(text, -1, NULL)) {
        return nb_text_fold(text);
    }
    if (text != NULL) {
        bytes = text;
        good = strlen(text);
    }
    for (gsize i = 0; i < good; i++) {
        *line += (guint)(bytes[i] == '\n');
    }
    return NULL;
}

/* The "1S1B" of an unquoted "123 1S1B", but not a mistyped guess or the name of a file. */
static void add_argument(GPtrArray *arguments, const char *text)
{
    g_auto(NbLine) line = nb_line_scan(text);
    g_autofree char *before = NULL;

    if (arguments->len == 0 || arguments->pdata[arguments->len - 1] == NULL ||
        nb_grammar_holds_guess(line) || nb_outline_matches(line, "^$|^n|u")) {
        g_ptr_array_add(arguments, g_strdup(text));
        return;
    }
    before = g_ptr_array_steal_index(arguments, arguments->len - 1);
    g_ptr_array_add(arguments, g_strjoin(" ", before, text, NULL));
}

static gboolean refuse_bytes(const char *encoding, GError **error)
{
    return nb_clue_refuse(error,
                          _("This is not text in %s. Name its encoding, as in --encoding CP949 or "
                            "--encoding UTF-16."),
                          encoding);
}

static gboolean add_log(Reader *self, const NbClueInput *input, GError **error)
{
    guint line = 1;
    g_autofree char *text = decode(input->log, input->log_size, input->encoding, &line);

    if (text == NULL) {
        refuse_bytes(input->encoding, error);
        g_prefix_error(error, _("Line %u: "), line);
        return FALSE;
    }
    if (self->lines == NULL) {
        self->lines = g_strsplit_set(text, "\n", NB_MAX_CLUE_LINES + 2);
        g_ptr_array_add(self->arguments, NULL);
    }
    return g_strv_length(self->lines) <= NB_MAX_CLUE_LINES + 1 ||
           nb_clue_refuse(error, _("The input has more than 10,000 lines."));
}

static gboolean add_source(Reader *self, const char *argument, const NbClueInput *input,
                           GError **error)
{
    const char *const encodings[] = {[FALSE] = input->encoding, [TRUE] = "UTF-8"};
    g_autofree char *text = decode(argument, strlen(argument),
                                   encodings[g_utf8_validate(argument, -1, NULL)], &(guint){1});

    if (text == NULL) {
        return refuse_bytes(input->encoding, error);
    }
    if (g_str_equal(argument, "-")) {
        return add_log(self, input, error);
    }
    add_argument(self->arguments, g_strdelimit(text, "\n", ' '));
    return TRUE;
}

static gboolean read_sources(const Reader *self, NbReading *reading, GError **error)
{
    gboolean is_read = TRUE;

    for (guint i = 0; is_read && i < self->arguments->len; i++) {
        if (self->arguments->pdata[i] == NULL) {
            is_read = nb_log_read(self->lines, reading, error);
        } else {
            is_read = nb_log_read_argument(self->arguments->pdata[i], reading, error);
        }
    }
    return is_read;
}

/* A wrong length or numbering says little of the log. A second game in any reading is final. */
static guint rank_fault(const GError *fault, guint clues)
{
    if (g_error_matches(fault, NB_CLUE_ERROR, NB_CLUE_ERROR_SECOND_GAME)) {
        return G_MAXUINT;
    }
    if (g_error_matches(fault, NB_CLUE_ERROR, NB_CLUE_ERROR_UNCLEAR_GUESS) ||
        g_error_matches(fault, NB_INPUT_ERROR, NB_INPUT_ERROR_WRONG_DIGIT_COUNT)) {
        return 2 * clues + 1;
    }
    return 2 * clues + 2;
}

static void check_agreement(const GArray *first, const NbReading *second, GError **error)
{
    const NbClues a = nb_clues_of_array(first);
    const NbClues b = nb_clues_of_array(second->clues);

    if (a.count == b.count &&
        (a.count == 0 || memcmp(a.items, b.items, a.count * sizeof *a.items) == 0)) {
        return;
    }
    nb_clue_refuse(error,
                   _("The guess could be %s or %s. Give its length with --digits, or number lines "
                     "as in “1)”."),
                   nb_code_text(a.items->guess).str, nb_code_text(b.items->guess).str);
    if (second->first_line > 0) {
        g_prefix_error(error, _("Line %u: "), second->first_line);
    } else {
        g_prefix_error(error, _("Clue %u: "), 1);
    }
}

static void try_reading(Reader *self, guint length, gboolean is_numbered)
{
    g_autoptr(GArray) clues = nb_clues_to_array((NbClues){0});
    NbReading reading = {.rules = {length, self->rules.allow_zero},
                         .is_length_given = self->rules.length > 0,
                         .is_numbered = is_numbered,
                         .clues = clues};
    g_autoptr(GError) fault = NULL;
    guint rank = G_MAXUINT;

    if (!read_sources(self, &reading, &fault)) {
        rank = rank_fault(fault, clues->len);
    } else if (self->clues != NULL) {
        check_agreement(self->clues, &reading, &fault);
    } else if (!reading.is_far_fetched) {
        self->clues = g_array_ref(clues);
        self->length = length;
    }
    if (fault != NULL && rank > self->fault_rank) {
        g_clear_error(&self->fault);
        self->fault = g_steal_pointer(&fault);
        self->fault_rank = rank;
    }
}

static gboolean check_input(const NbClueInput *input, GError **error)
{
    g_autofree char *probe = g_convert("", 0, "UTF-8", input->encoding, NULL, NULL, NULL);

    if (probe == NULL || *input->encoding == '\0') {
        return nb_clue_refuse(error, "--encoding '%s': %s", input->encoding,
                              _("This encoding is not known. Try CP949 or UTF-16."));
    }
    return input->log_size <= NB_MAX_CLUE_BYTES ||
           nb_clue_refuse(error, _("The input is over 1 MiB."));
}

static gboolean read_input(Reader *self, const NbClueInput *input)
{
    gboolean is_text = check_input(input, &self->fault);

    for (guint i = 0; is_text && input->arguments[i] != NULL; i++) {
        is_text = add_source(self, input->arguments[i], input, &self->fault);
    }
    for (guint length = NB_MIN_LENGTH; is_text && length <= NB_MAX_LENGTH; length++) {
        if (self->rules.length == 0 || self->rules.length == length) {
            try_reading(self, length, FALSE);
            try_reading(self, length, TRUE);
        }
    }
    return self->clues != NULL && self->fault_rank < G_MAXUINT;
}

GArray *nb_clue_reader_read(const NbClueInput *input, NbRules *rules, GError **error)
{
    g_autoptr(GPtrArray) arguments = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *example =
        g_strdup_printf("%.*s=1S1B", (int)MAX(rules->length, NB_MIN_LENGTH), "12345");
    Reader self = {.arguments = arguments, .rules = *rules};

    if (read_input(&self, input)) {
        rules->length = self.length;
    } else {
        nb_clue_refuse(error, _("%s\nA clue looks like %s."), self.fault->message, example);
        g_clear_pointer(&self.clues, g_array_unref);
    }
    g_clear_error(&self.fault);
    g_strfreev(self.lines);
    return self.clues;
}
