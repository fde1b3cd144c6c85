#include "terminal/clues/nb-clue-list.h"

#include "terminal/clues/nb-clue-error.h"

#include <glib/gi18n.h>

/* One game in ten begins with a 1 and then a 2 by chance. */
enum { FEWEST_SUSPECT = 2, FEWEST_REFUSED = 3 };

void nb_clue_list_begin_source(NbClueList *self)
{
    self->guesses.numbering = (NbNumbering){0};
    self->columns = NB_COLUMNS_DEFAULT;
}

gboolean nb_clue_list_cut(const NbClueList *self, NbTokens tokens, NbClueLine *line, GError **error)
{
    return nb_clue_line_cut(tokens, self->guesses.rules.length, self->columns.count, line, error);
}

gboolean nb_clue_list_add_answer(NbClueList *self, NbCode guess, NbTokens answer, GError **error)
{
    NbClue clue = {.guess = guess};

    if (!nb_result_reader_read(answer, self->columns, guess.length, &clue.result, error)) {
        return FALSE;
    }
    if (self->clues->len == NB_MAX_CLUES) {
        return nb_clue_refuse(error, NB_CLUE_ERROR_TOO_MUCH, _("There are more than 1,000 clues."));
    }
    g_array_append_val(self->clues, clue);
    return TRUE;
}

/* "1 2 3 1 1" has an answer, but nothing shows where it begins. */
static gboolean check_end(const NbClueLine *line, GError **error)
{
    return line->guess.count == 1 || line->answer.count > 0 || nb_clue_refuse_unclear_guess(error);
}

/* A guess that is refused leaves the length and the numbering as they were. */
static gboolean add_one(NbClueList *self, const NbClueLine *line, NbLead lead, GError **error)
{
    NbGuessReader guesses = self->guesses;
    NbCode guess = NB_CODE_UNKNOWN;

    if (!check_end(line, error) || !nb_guess_reader_read(&guesses, line, lead, &guess, error) ||
        !nb_clue_list_add_answer(self, guess, line->answer, error)) {
        return FALSE;
    }
    self->guesses = guesses;
    return TRUE;
}

gboolean nb_clue_list_add_line(NbClueList *self, NbClueLine line, NbLead lead, GError **error)
{
    gboolean readable = add_one(self, &line, lead, error);

    while (readable && line.rest.count > 0) {
        readable = nb_clue_list_cut(self, line.rest, &line, error) &&
                   add_one(self, &line, NB_LEAD_UNKNOWN, error);
    }
    return readable;
}

gboolean nb_clue_list_refuse_line(const NbClueLine *line, GError **error)
{
    const NbTokens label = line->label;
    NbCode unused = NB_CODE_UNKNOWN;

    if (nb_tokens_is(label, 0, NB_TOKEN_NUMBER) &&
        label.count <= 1 + (guint)nb_tokens_is(label, 1, NB_TOKEN_MARK)) {
        return nb_guess_reader_read_code(label.items[0].text, &(NbRules){0}, &unused, error);
    }
    if (line->has_answer) {
        return nb_clue_refuse(error, NB_CLUE_ERROR_UNREADABLE,
                              _("This answer has no guess before it. A clue looks like 123=1S1B."));
    }
    if (nb_tokens_hold(label, NB_TOKEN_WORD)) {
        return nb_token_refuse(&label.items[nb_tokens_find(label, NB_TOKEN_WORD)], error);
    }
    return nb_clue_refuse(error, NB_CLUE_ERROR_UNREADABLE,
                          _("There is no guess. A clue looks like 123=1S1B."));
}

gboolean nb_clue_list_check_numbering(NbClueList *self, GError **error)
{
    const NbNumbering *numbering = &self->guesses.numbering;
    const gboolean all_in_order = numbering->could_split == numbering->guesses;
    const char *doubt = _("The first digit could be the number of the line or part of the guess. "
                          "Number the lines as in “1)”, or give the length with --digits.");

    if ((numbering->guesses == 1 && numbering->could_join == 1) ||
        (all_in_order && numbering->guesses >= FEWEST_REFUSED)) {
        return nb_clue_refuse(error, NB_CLUE_ERROR_AMBIGUOUS, "%s", doubt);
    }
    if (all_in_order && numbering->guesses >= FEWEST_SUSPECT) {
        g_ptr_array_add(self->warnings, g_strdup(doubt));
    }
    return TRUE;
}
