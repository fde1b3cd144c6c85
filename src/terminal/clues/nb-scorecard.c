#include "terminal/clues/nb-scorecard.h"

#include "core/nb-input.h"

#include <glib/gi18n.h>

static const NbOrder usual_order = {{NB_STRIKES, NB_BALLS}, 2};

static gboolean blame(NbScorecard *self, guint line)
{
    self->blamed = line;
    return FALSE;
}

gboolean nb_clue_read_code(const char *text, NbRules *rules, NbCode *code, GError **error)
{
    g_autofree char *digits = nb_input_read_digits(text, -1, error);
    g_autoptr(GError) cause = NULL;

    if (digits == NULL) {
        return FALSE;
    }
    if (strlen(digits) < NB_MIN_LENGTH || strlen(digits) > NB_MAX_LENGTH) {
        return nb_clue_refuse(error, _("A number has 3, 4 or 5 digits."));
    }
    if (rules->length == 0) {
        rules->length = (guint)strlen(digits);
    }
    if (nb_input_read_code(*rules, digits, -1, code, &cause)) {
        return TRUE;
    }
    if (cause->code == NB_INPUT_ERROR_WRONG_RANGE) {
        return nb_clue_refuse(error, "%s %s", cause->message,
                              _("If the game allows 0, add --zero."));
    }
    g_propagate_error(error, g_steal_pointer(&cause));
    return FALSE;
}

static gboolean refuse_second_game(GError **error)
{
    g_set_error_literal(error, NB_CLUE_ERROR, NB_CLUE_ERROR_SECOND_GAME,
                        _("Another game seems to begin here. Give one game at a time."));
    return FALSE;
}

gboolean nb_scorecard_check_answered(NbScorecard *self, GError **error)
{
    if (!self->is_waiting) {
        return TRUE;
    }
    if (self->unread != NULL) {
        nb_entry_refuse_answer(&self->entry, self->unread, error);
        return blame(self, self->unread_line);
    }
    if (self->entry.is_spaced) {
        nb_clue_refuse_unclear(error);
    } else {
        nb_clue_refuse(error, _("%s could be a guess, but has no answer."), self->entry.digits);
    }
    return blame(self, self->entry_line);
}

/* A number that nothing sets off must count the lines, up or down. */
static gboolean check_number(const NbScorecard *self, const NbEntry *entry, GError **error)
{
    const int step = ABS(entry->number - self->entry.number);

    if (self->is_over || (step > 0 && entry->number == self->first_number &&
                          (entry->number == 0 || entry->number == 1))) {
        return refuse_second_game(error);
    }
    return !entry->is_loose || step == 1 || nb_clue_refuse_unclear(error);
}

/* A program may repeat the guess with its answer. */
static gboolean take_guess(NbScorecard *self, const NbEntry *entry, GError **error)
{
    if (self->is_waiting && self->unread == NULL &&
        g_str_equal(entry->digits, self->entry.digits)) {
        return TRUE;
    }
    if (self->guesses == 0) {
        self->first_number = entry->number;
    } else if (!nb_scorecard_check_answered(self, error) || !check_number(self, entry, error)) {
        return FALSE;
    }
    self->guesses++;
    self->entry = *entry;
    self->entry_line = self->line;
    self->is_waiting = TRUE;
    g_clear_pointer(&self->unread, g_free);
    return TRUE;
}

static gboolean check_letter_b(NbReading *reading, const NbEntry *entry, GError **error)
{
    reading->has_cows |= nb_entry_has(entry, NB_COWS);
    reading->has_lone_b |= nb_entry_has(entry, NB_LETTER_B) && !nb_entry_has(entry, NB_COWS) &&
                           !nb_entry_has(entry, NB_STRIKES);
    return !reading->has_cows || !reading->has_lone_b ||
           nb_clue_refuse(error, _("Where there are cows, a B alone may be bulls or balls. Give "
                                   "both counts."));
}

/* A table may be in any order, so a win ends the game only where later clues deny it. */
static gboolean check_win(NbScorecard *self, NbClue clue, GError **error)
{
    if (nb_code_is_known(self->secret) && !nb_clue_fits(clue, self->secret)) {
        return refuse_second_game(error);
    }
    if (nb_result_is_win(clue.result, clue.guess.length) && !self->is_argument) {
        self->secret = clue.guess;
    }
    return TRUE;
}

static gboolean add_clue(NbScorecard *self, GError **error)
{
    NbReading *reading = self->reading;
    NbClue clue = {0};

    if (!nb_clue_read_code(self->entry.digits, &reading->rules, &clue.guess, error)) {
        return blame(self, self->entry_line);
    }
    if (!nb_entry_get_result(self->entry, clue.guess.length, &clue.result, error) ||
        !check_letter_b(reading, &self->entry, error) || !check_win(self, clue, error)) {
        return FALSE;
    }
    if (reading->clues->len == 0) {
        reading->first_line = self->entry_line;
    }
    self->is_waiting = FALSE;
    g_array_append_val(reading->clues, clue);
    return reading->clues->len <= NB_MAX_CLUES ||
           nb_clue_refuse(error, _("There are more than 1,000 clues."));
}

gboolean nb_scorecard_refuse_order(GError **error)
{
    return nb_clue_refuse(error,
                          _("This text does not settle which bare count is the strikes. Name "
                            "the counts, or put a header such as “guess,strikes,balls” "
                            "directly above them."));
}

/* Outside its rows, only a header with nothing but known columns orders bare counts. */
gboolean nb_scorecard_read_answer(NbScorecard *self, NbOutline *rest, gboolean is_row,
                                  GError **error)
{
    const gboolean is_ordered = self->table.is_header && self->table.order.count > 0 &&
                                (is_row || strchr(self->table.columns, 'u') == NULL);
    NbOrder order = usual_order;

    if (is_ordered) {
        order = self->table.order;
    }
    if (!nb_grammar_read_answer(rest, order, &self->entry, error)) {
        return FALSE;
    }
    if (self->entry.is_bare && self->entry.has_named_label) {
        return nb_scorecard_refuse_order(error);
    }
    self->needs_order |= self->entry.is_bare && !is_ordered;
    return self->entry.given == 0 || add_clue(self, error);
}

/* A header with cells settles whether lines are numbered. Arguments are not numbered as lines are,
 * so there a digit among digits is the guess's. */
static gboolean is_numbered(const NbScorecard *self, NbOutline line)
{
    if (self->table.is_header && (self->table.delimiter != ' ' || *self->table.columns == 'i')) {
        return *self->table.columns == 'i';
    }
    return self->reading->is_numbered &&
           (!self->is_argument || nb_outline_matches(line, "^[dn](?:\\W[WV]|[,|]d d d)"));
}

/* Unless the length says so, "1 456" as 1456 can only cast doubt on 456, and not even that where
 * the numbers count the lines from 1. */
static gboolean check_split(NbReading *reading, const NbEntry *entry, GError **error)
{
    if (entry->thousands == 0 || reading->is_length_given) {
        return TRUE;
    }
    reading->is_far_fetched = TRUE;
    return entry->thousands == 1 || entry->thousands != reading->clues->len + 1 ||
           nb_clue_refuse_unclear(error);
}

gboolean nb_scorecard_read_clues(NbScorecard *self, NbOutline rest, gboolean is_row, GError **error)
{
    NbReading *reading = self->reading;
    NbGrammar grammar = {.length = reading->rules.length,
                         .is_numbered = !is_row && is_numbered(self, rest)};
    NbEntry entry = {0};

    while (nb_grammar_holds_guess(rest)) {
        if (!nb_grammar_read_guess(&rest, grammar, &entry, error) ||
            !check_split(reading, &entry, error) || !take_guess(self, &entry, error) ||
            !nb_scorecard_read_answer(self, &rest, is_row, error)) {
            return FALSE;
        }
    }
    return TRUE;
}
