#include "gui/worksheet/nb-worksheet-command.h"

#include "gui/worksheet/nb-worksheet.h"
#include "nb-config.h"

#include <glib/gi18n.h>

void nb_worksheet_command_clear(NbWorksheetCommand *self)
{
    g_free(self->path);
    nb_sheet_options_clear(&self->typed);
}

void nb_worksheet_command_add_options(NbWorksheetCommand *self, GOptionContext *context)
{
    const GOptionEntry entries[] = {
        {"worksheet", 0, 0, G_OPTION_ARG_FILENAME, &self->path,
         N_("Save puzzles and their answer key as PDF, and open no window"), N_("FILE")},
        {"level", 0, 0, G_OPTION_ARG_FILENAME, &self->typed.level,
         N_("The worksheet's level: easy, normal (the default), hard or mixed"), N_("LEVEL")},
        {"count", 0, 0, G_OPTION_ARG_FILENAME, &self->typed.count,
         N_("How many puzzles the worksheet has (default 4, at most 100)"), "N"},
        {"seed", 0, 0, G_OPTION_ARG_FILENAME, &self->typed.seed,
         N_("The same seed gives the same puzzles"), "S"},
        {"sheet", 0, 0, G_OPTION_ARG_FILENAME, &self->typed.sheet,
         N_("The worksheet with this code or number"), N_("CODE")},
        {"part", 0, 0, G_OPTION_ARG_FILENAME, &self->typed.part,
         N_("Only the pupils' pages, their key, or a blank score sheet"), "puzzles|key|score"},
        G_OPTION_ENTRY_NULL,
    };

    g_option_context_add_main_entries(context, entries, NB_GETTEXT_DOMAIN);
}

/* What is wrong with these options together, or NULL. */
static const char *find_conflict(const NbWorksheetCommand *self, const NbOptions *options)
{
    const NbSheetOptions *typed = &self->typed;
    const gboolean has_order = typed->level != NULL || typed->count != NULL ||
                               typed->part != NULL || nb_sheet_options_name_one(typed);

    if (self->path == NULL && has_order) {
        return _("--level, --count, --seed, --sheet and --part are only for --worksheet.");
    }
    if (self->path == NULL) {
        return NULL;
    }
    if (options->mode != NULL || options->secrets != NULL) {
        return _("--worksheet takes neither --mode nor --secret.");
    }
    if (self->path[0] == '\0' || self->path[0] == '-') {
        return _("--worksheet needs the name of a file, such as puzzles.pdf.");
    }
    return NULL;
}

/* The preferences have no say in the rules: a seed must give the same sheet on every computer. */
gboolean nb_worksheet_command_check(NbWorksheetCommand *self, const NbOptions *options,
                                    GError **error)
{
    const char *conflict = find_conflict(self, options);
    const NbSheetFrame frame = {nb_options_apply(options, (NbRules){0}), NB_SHEET_USUAL_PUZZLES,
                                NB_SHEET_MOST_PUZZLES};

    if (conflict != NULL) {
        g_set_error_literal(error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, conflict);
        return FALSE;
    }
    return self->path == NULL || nb_sheet_options_read(&self->typed, frame, &self->order, error);
}

/* Nobody was asked, so only a PDF is replaced, or an empty file. Saving refuses what is no file. */
static gboolean check_replaceable(GFile *file, GError **error)
{
    static const char magic[] = "%PDF-";
    g_autofree char *name = g_file_get_parse_name(file);
    g_autoptr(GFileInputStream) stream = NULL;
    char start[sizeof magic] = "";
    gsize size = 0;

    if (!g_file_test(g_file_peek_path(file), G_FILE_TEST_IS_REGULAR)) {
        return TRUE;
    }
    stream = g_file_read(file, NULL, error);
    if (stream == NULL || !g_input_stream_read_all(G_INPUT_STREAM(stream), start, strlen(magic),
                                                   &size, NULL, error)) {
        return FALSE;
    }
    if (size > 0 && !g_str_equal(start, magic)) {
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_EXISTS, "%s: %s", name,
                    _("The file exists and is no PDF. Choose another name."));
        return FALSE;
    }
    return TRUE;
}

/* Pupils' pages alone are followed by their code, with which a script asks for the key. */
int nb_worksheet_command_run(const NbWorksheetCommand *self)
{
    g_autoptr(NbPrintout) worksheet = nb_worksheet_new(self->order.sheet, self->order.part);
    g_autoptr(GFile) file = g_vfs_get_file_for_path(g_vfs_get_local(), self->path);
    g_autoptr(GError) error = NULL;

    if (!check_replaceable(file, &error) || !nb_printout_save(worksheet, file, &error)) {
        g_printerr("%s\n%s\n", worksheet->not_saved, error->message);
        return EXIT_FAILURE;
    }
    if (self->order.part == NB_PART_PUZZLES) {
        g_print("%s\n", nb_sheet_get_name(self->order.sheet).str);
    }
    return EXIT_SUCCESS;
}
