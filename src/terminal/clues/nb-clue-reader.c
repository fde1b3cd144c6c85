#include "terminal/clues/nb-clue-reader.h"

#include "terminal/clues/nb-clue-error.h"
#include "terminal/clues/nb-encoding.h"
#include "terminal/clues/nb-log.h"
#include "terminal/clues/nb-scanner.h"

#include <glib/gi18n.h>

struct NbClueReader {
    NbClueList list;
};

NbClueReader *nb_clue_reader_new(NbRules rules)
{
    NbClueReader *self = g_new0(NbClueReader, 1);

    self->list.guesses.rules = rules;
    self->list.clues = nb_clues_to_array((NbClues){0});
    self->list.warnings = g_ptr_array_new_with_free_func(g_free);
    return self;
}

void nb_clue_reader_free(NbClueReader *self)
{
    g_array_unref(self->list.clues);
    g_ptr_array_unref(self->list.warnings);
    g_free(self);
}

static gboolean refuse_encoding(GError **error)
{
    return nb_clue_refuse(error, NB_CLUE_ERROR_ENCODING,
                          _("This is not text in UTF-8, UTF-16 or CP949."));
}

/* NULL if @argument is no text. */
static char *decode(const char *argument)
{
    gboolean complete = FALSE;
    g_autofree char *text = nb_encoding_decode(argument, strlen(argument), &complete);

    if (!complete) {
        return NULL;
    }
    return g_steal_pointer(&text);
}

/* The "1S1B" of an unquoted "123 1S1B". */
static gboolean continues_clue(const char *text)
{
    g_autoptr(GArray) array = nb_scanner_scan(text);
    const NbTokens tokens = nb_tokens_of_array(array);

    return tokens.count > 0 && !nb_clue_line_holds_guess(tokens) &&
           !nb_tokens_hold(tokens, NB_TOKEN_WORD) &&
           !(nb_tokens_is(tokens, 0, NB_TOKEN_NUMBER) && nb_tokens_is(tokens, 1, NB_TOKEN_MARK) &&
             tokens.items[0].value > NB_MAX_LENGTH);
}

/* Appends the first of @arguments that continue a clue to @clue. Returns how many they are. */
static guint join_parts(GString *clue, const char *const *arguments, guint count)
{
    for (guint i = 0; i < count; i++) {
        g_autofree char *text = decode(arguments[i]);

        if (text == NULL || !continues_clue(text)) {
            return i;
        }
        g_string_append_printf(clue, " %s", text);
    }
    return count;
}

static gboolean add_text(NbClueList *list, const char *text, GError **error)
{
    g_autoptr(GArray) tokens = nb_scanner_scan(text);
    NbClueLine line = {0};

    nb_clue_list_begin_source(list);
    if (!nb_tokens_check_script(nb_tokens_of_array(tokens), error) ||
        !nb_clue_list_cut(list, nb_tokens_of_array(tokens), &line, error)) {
        return FALSE;
    }
    if (line.guess.count == 0) {
        return nb_clue_list_refuse_line(&line, error);
    }
    return nb_clue_list_add_line(list, line, NB_LEAD_UNKNOWN, error);
}

static gboolean blame(guint clue, GError **error)
{
    g_prefix_error(error, _("Clue %u: "), clue);
    return FALSE;
}

/* Returns how many of @arguments it took, or 0. */
static guint add_first(NbClueList *list, const char *const *arguments, guint count, GError **error)
{
    g_autofree char *first = decode(arguments[0]);
    g_autoptr(GString) clue = g_string_new(first);
    const guint taken = 1 + join_parts(clue, arguments + 1, count - 1);
    const gboolean length_is_known = list->guesses.rules.length > 0;

    if (first == NULL) {
        refuse_encoding(error);
    }
    if (first == NULL || !add_text(list, clue->str, error)) {
        blame(list->clues->len + 1, error);
        return 0;
    }
    if (!length_is_known && !nb_clue_list_check_numbering(list, error)) {
        blame(1, error);
        return 0;
    }
    return taken;
}

gboolean nb_clue_reader_add_arguments(NbClueReader *self, const char *const *arguments, guint count,
                                      GError **error)
{
    for (guint done = 0; done < count;) {
        const guint taken = add_first(&self->list, arguments + done, count - done, error);

        if (taken == 0) {
            return FALSE;
        }
        done += taken;
    }
    return TRUE;
}

gboolean nb_clue_reader_add_file(NbClueReader *self, const char *bytes, gsize size, GError **error)
{
    gboolean complete = FALSE;
    g_autofree char *text = NULL;

    if (size > NB_MAX_CLUE_BYTES) {
        return nb_clue_refuse(error, NB_CLUE_ERROR_TOO_MUCH, _("The input is over 1 MiB."));
    }
    text = nb_encoding_decode(bytes, size, &complete);
    if (!complete) {
        refuse_encoding(error);
        g_prefix_error(error, _("Line %u: "), nb_log_count_lines(text));
        return FALSE;
    }
    return nb_log_read(text, &self->list, error);
}

NbRules nb_clue_reader_get_rules(const NbClueReader *self)
{
    const NbRules rules = self->list.guesses.rules;

    return (NbRules){.length = MAX(rules.length, NB_MIN_LENGTH), .allow_zero = rules.allow_zero};
}

NbClues nb_clue_reader_get_clues(const NbClueReader *self)
{
    return nb_clues_of_array(self->list.clues);
}

const GPtrArray *nb_clue_reader_get_warnings(const NbClueReader *self)
{
    return self->list.warnings;
}
