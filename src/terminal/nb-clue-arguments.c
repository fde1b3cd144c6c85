#include "terminal/nb-clue-arguments.h"

#include "core/nb-candidates.h"
#include "platform/nb-console.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>

/* One byte past the limit is enough to refuse an input that never ends. */
static gboolean read_standard_input(NbClueReader *reader, GError **error)
{
    g_autofree char *bytes = g_malloc(NB_MAX_CLUE_BYTES + 1);
    const gsize size = nb_console_read(bytes, NB_MAX_CLUE_BYTES + 1);
    const int cause = errno;

    if (ferror(stdin)) {
        g_set_error(error, G_FILE_ERROR, (int)g_file_error_from_errno(cause),
                    _("Cannot read standard input: %s"), g_strerror(cause));
        return FALSE;
    }
    return nb_clue_reader_add_file(reader, bytes, size, error);
}

static guint count_before_dash(char **arguments)
{
    guint count = 0;

    while (arguments[count] != NULL && !g_str_equal(arguments[count], "-")) {
        count++;
    }
    return count;
}

static gboolean read_all(NbClueReader *reader, char **arguments, GError **error)
{
    gboolean readable = TRUE;

    while (readable && *arguments != NULL) {
        const guint count = count_before_dash(arguments);

        if (count == 0) {
            readable = read_standard_input(reader, error);
        } else {
            readable =
                nb_clue_reader_add_arguments(reader, (const char *const *)arguments, count, error);
        }
        arguments += MAX(count, 1);
    }
    return readable;
}

NbClueReader *nb_clue_arguments_read(NbRules rules, char **arguments, GError **error)
{
    g_autoptr(NbClueReader) reader = nb_clue_reader_new(rules);
    const GPtrArray *warnings = nb_clue_reader_get_warnings(reader);

    if (!read_all(reader, arguments, error)) {
        return NULL;
    }
    for (guint i = 0; i < warnings->len; i++) {
        g_printerr("%s\n", (char *)g_ptr_array_index(warnings, i));
    }
    return g_steal_pointer(&reader);
}

void nb_clue_arguments_print_one(NbClues clues, guint index)
{
    g_autofree char *title = g_strdup_printf(_("Clue %u: "), index + 1);
    g_autofree char *result = nb_result_describe(clues.items[index].result);

    g_print("  %s%s  %s\n", title, nb_code_text(clues.items[index].guess).str, result);
}

void nb_clue_arguments_print(NbClues clues)
{
    if (clues.count == 0) {
        return;
    }
    g_print("%s\n", _("The clues as they were read:"));
    for (guint i = 0; i < clues.count; i++) {
        nb_clue_arguments_print_one(clues, i);
    }
    g_print("\n");
}

void nb_clue_arguments_suggest_zero(NbRules rules, NbClues clues)
{
    g_autoptr(GArray) with_zero = nb_candidates_list((NbRules){rules.length, TRUE}, clues);

    if (!rules.allow_zero && with_zero->len > 0) {
        g_print("%s %s\n", _("A number with a 0 in it would fit."),
                _("If the game allows 0, add --zero."));
    }
}
