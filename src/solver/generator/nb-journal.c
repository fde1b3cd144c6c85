#include "solver/generator/nb-journal.h"

#include "core/nb-input.h"
#include "solver/book/nb-book-text.h"

struct NbJournal {
    NbRules rules;
    char *path;
    GKeyFile *file;
};

NbJournal *nb_journal_open(NbRules rules, const char *path, GError **error)
{
    g_autoptr(NbJournal) self = g_new(NbJournal, 1);

    *self = (NbJournal){rules, g_strdup(path), g_key_file_new()};
    if (g_file_test(path, G_FILE_TEST_EXISTS) &&
        !g_key_file_load_from_file(self->file, path, G_KEY_FILE_NONE, error)) {
        g_prefix_error(error, "%s: ", path);
        return NULL;
    }
    return g_steal_pointer(&self);
}

void nb_journal_free(NbJournal *self)
{
    g_key_file_unref(self->file);
    g_free(self->path);
    g_free(self);
}

/* The same clues name different positions with and without the 0. */
static char *name_group(const NbJournal *self, const char *position)
{
    g_autofree char *book = nb_book_file_name(self->rules);

    return g_strjoin(" ", book, position, NULL);
}

gboolean nb_journal_recall(NbJournal *self, const char *position, guint effort, NbFinding *finding)
{
    g_autofree char *group = name_group(self, position);
    g_autofree char *guess = g_key_file_get_value(self->file, group, "guess", NULL);

    finding->entry.total = (guint)g_key_file_get_uint64(self->file, group, "total", NULL);
    finding->entry.proven = g_key_file_get_boolean(self->file, group, "proven", NULL);
    finding->is_needed = g_key_file_get_boolean(self->file, group, "needed", NULL);
    finding->effort = (guint)g_key_file_get_uint64(self->file, group, "effort", NULL);
    return guess != NULL &&
           nb_input_read_code(self->rules, guess, -1, &finding->entry.guess, NULL) &&
           finding->entry.total > 0 && (finding->entry.proven || finding->effort >= effort);
}

void nb_journal_add(NbJournal *self, const char *position, NbFinding finding)
{
    g_autofree char *group = name_group(self, position);

    g_key_file_set_value(self->file, group, "guess", nb_code_text(finding.entry.guess).str);
    g_key_file_set_uint64(self->file, group, "total", finding.entry.total);
    g_key_file_set_boolean(self->file, group, "proven", finding.entry.proven);
    g_key_file_set_boolean(self->file, group, "needed", finding.is_needed);
    g_key_file_set_uint64(self->file, group, "effort", finding.effort);
}

gboolean nb_journal_save(NbJournal *self, GError **error)
{
    return g_key_file_save_to_file(self->file, self->path, error);
}
