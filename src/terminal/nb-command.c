#include "terminal/nb-command.h"

#include "core/nb-candidates.h"
#include "platform/nb-console.h"
#include "terminal/clues/nb-clue-reader.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>

/* The errno of the first write that failed. */
static int cause;

static void note_cause(void)
{
    if (cause == 0 && nb_output_has_failed()) {
        cause = errno;
    }
}

/* GLib's own printing knows the console's encoding, but tells of no failure. */
static void print_cb(const char *text)
{
    g_set_print_handler(NULL);
    g_print("%s", text);
    note_cause();
    g_set_print_handler(print_cb);
}

void nb_output_watch(void)
{
    g_set_print_handler(print_cb);
}

void nb_output_put_bytes(const char *text)
{
    if (fputs(text, stdout) == EOF || fflush(stdout) == EOF) {
        note_cause();
    }
}

gboolean nb_output_has_failed(void)
{
    return ferror(stdout) != 0;
}

int nb_output_finish(int status)
{
    nb_output_put_bytes("");
    if (!nb_output_has_failed()) {
        return status;
    }
    g_printerr(_("Cannot write the output: %s"), g_strerror(cause));
    g_printerr("\n");
    return EXIT_FAILURE;
}

gboolean nb_typed_line_read(NbTypedLine *line)
{
    char byte = '\0';

    line->size = 0;
    line->too_long = FALSE;
    while (!nb_output_has_failed() && nb_console_read(&byte, 1) > 0 && byte != '\n') {
        line->too_long = line->size == NB_LINE_LIMIT;
        if (!line->too_long) {
            line->text[line->size++] = byte;
        }
    }
    return byte == '\n' || line->size > 0;
}

/* One byte past the limit is enough to refuse an input that never ends. */
GArray *nb_call_read_clues(const NbCall *call, NbRules *rules, GError **error)
{
    g_autofree char *log = g_malloc(NB_MAX_CLUE_BYTES + 1);
    NbClueInput input = {(const char *const *)call->arguments, log, 0, call->encoding};

    if (g_strv_contains(input.arguments, "-")) {
        input.log_size = nb_console_read(log, NB_MAX_CLUE_BYTES + 1);
    }
    if (ferror(stdin)) {
        const char *reason = g_strerror(errno);

        nb_clue_refuse(error, _("Cannot read standard input: %s"), reason);
        return NULL;
    }
    *rules = nb_options_apply(&call->options, (NbRules){0});
    return nb_clue_reader_read(&input, rules, error);
}

void nb_print_clue(NbClues clues, guint index)
{
    g_autofree char *title = g_strdup_printf(_("Clue %u: "), index + 1);
    g_autofree char *result = nb_result_describe(clues.items[index].result);

    g_print("  %s%s  %s\n", title, nb_code_text(clues.items[index].guess).str, result);
}

void nb_print_clues(NbClues clues)
{
    if (clues.count == 0) {
        return;
    }
    g_print("%s\n", _("The clues as they were read:"));
    for (guint i = 0; i < clues.count; i++) {
        nb_print_clue(clues, i);
    }
    g_print("\n");
}

void nb_suggest_zero(NbRules rules, NbClues clues)
{
    g_autoptr(GArray) with_zero = nb_candidates_list((NbRules){rules.length, TRUE}, clues);

    if (!rules.allow_zero && with_zero->len > 0) {
        g_print("%s %s\n", _("A number with a 0 in it would fit."),
                _("If the game allows 0, add --zero."));
    }
}

const char *nb_porcelain_flag(gboolean flag)
{
    if (flag) {
        return "yes";
    }
    return "no";
}
