#include "terminal/clues/nb-guess-reader.h"

#include "core/nb-input.h"
#include "terminal/clues/nb-clue-error.h"

#include <glib/gi18n.h>

static gboolean learn_length(const char *text, NbRules *rules, GError **error)
{
    g_autofree char *digits = nb_input_read_digits(text, -1, error);

    if (digits == NULL) {
        return FALSE;
    }
    if (strlen(digits) < NB_MIN_LENGTH || strlen(digits) > NB_MAX_LENGTH) {
        g_set_error_literal(error, NB_INPUT_ERROR, NB_INPUT_ERROR_WRONG_DIGIT_COUNT,
                            _("A number has 3, 4 or 5 digits."));
        return FALSE;
    }
    rules->length = (guint)strlen(digits);
    return TRUE;
}

gboolean nb_guess_reader_read_code(const char *text, NbRules *rules, NbCode *code, GError **error)
{
    g_autoptr(GError) cause = NULL;

    if (rules->length == 0 && !learn_length(text, rules, error)) {
        return FALSE;
    }
    if (nb_input_read_code(*rules, text, -1, code, &cause)) {
        return TRUE;
    }
    if (cause->code == NB_INPUT_ERROR_WRONG_RANGE) {
        g_set_error(error, cause->domain, cause->code, "%s %s", cause->message,
                    _("If the game allows 0, add --zero."));
    } else {
        g_propagate_error(error, g_steal_pointer(&cause));
    }
    return FALSE;
}

/* "Inning" or "#", whose number is still to come; not "1회". */
static gboolean ends_with_inning(NbTokens label)
{
    return label.count > 0 && label.items[label.count - 1].topic == NB_TOPIC_INNING &&
           !nb_tokens_is(label, label.count - 2, NB_TOKEN_NUMBER);
}

/* A mistyped digit, as in "l234"; or a clue that was commented out. */
static gboolean check_label_end(const NbClueLine *line, GError **error)
{
    const NbToken *last = NULL;

    if (line->label.count == 0) {
        return TRUE;
    }
    last = &line->label.items[line->label.count - 1];
    if ((line->guess.items[0].glued && g_ascii_isalpha(last->text[0]) && last->text[1] == '\0') ||
        (line->guess.count == 1 && g_str_equal(last->text, "#"))) {
        return nb_token_refuse(last, error);
    }
    return TRUE;
}

/* The index in the label of a number that nothing sets off clearly from a whole guess, as in
 * "1 456" and "1.456"; or the label's count. */
static guint find_loose_number(const NbClueLine *line)
{
    const NbTokens label = line->label;
    const NbToken *guess = line->guess.items;
    const guint index =
        label.count - 1 - (guess->glued && nb_tokens_is(label, label.count - 1, NB_TOKEN_SIGN));

    if (!nb_tokens_is(label, index, NB_TOKEN_NUMBER) || (guess->gap & NB_GAP_BRACKET) != 0 ||
        ends_with_inning(nb_tokens_before(label, index))) {
        return label.count;
    }
    return index;
}

/* A spreadsheet may write 1234 as "1,234". */
static gboolean could_be_thousands(const NbClueLine *line)
{
    return line->guess.items[0].gap == NB_GAP_COMMA &&
           strlen(line->guess.items[0].text) == NB_MIN_LENGTH && line->answer.count > 0 &&
           line->answer.items[0].gap != NB_GAP_COMMA;
}

static gboolean continues(const NbNumbering *numbering, guint number, gboolean in_own_cell)
{
    if (numbering->numbered == 0) {
        return in_own_cell || number <= 1 || number == numbering->guesses + 1;
    }
    return number == numbering->last_number + 1 || number + 1 == numbering->last_number;
}

static gboolean check_loose_number(NbNumbering *numbering, const NbClueLine *line, GError **error)
{
    const guint index = find_loose_number(line);
    const NbToken *number = line->label.items + index;
    const NbToken *guess = line->guess.items;
    const gboolean in_own_cell = (guess->gap & NB_GAP_CELL) != 0 && !could_be_thousands(line);

    if (index == line->label.count) {
        return TRUE;
    }
    if (nb_tokens_is(line->label, index - 1, NB_TOKEN_NUMBER) ||
        !continues(numbering, number->value, in_own_cell)) {
        return nb_clue_refuse_unclear_guess(error);
    }
    numbering->numbered++;
    numbering->last_number = number->value;
    numbering->could_join += !in_own_cell && strstr(guess->text, number->text) == NULL;
    return TRUE;
}

static gboolean are_evenly_spaced(NbTokens numbers)
{
    for (guint i = 2; i < numbers.count; i++) {
        if (numbers.items[i].gap != numbers.items[1].gap) {
            return FALSE;
        }
    }
    return TRUE;
}

/* As in "1) 4 5 6" and "1, 4 5 6, 1S". */
static gboolean is_first_set_off(const NbClueLine *line)
{
    const guint gap = line->guess.items[1].gap & ~line->guess.items[2].gap;

    return (gap & NB_GAP_BRACKET) != 0 ||
           ((gap & NB_GAP_CELL) != 0 &&
            (line->answer.count == 0 || (line->answer.items[0].gap & NB_GAP_CELL) != 0));
}

/* As in "[1, 4, 5, 6] 1S". */
static gboolean is_enclosed(const NbClueLine *line)
{
    return line->answer.count > 0 &&
           (line->guess.items[0].gap & ~line->guess.items[1].gap & line->answer.items[0].gap &
            (NB_GAP_QUOTE | NB_GAP_BRACKET)) != 0;
}

/* Of a guess that is written digit by digit: drops a first number that is the line's. */
static gboolean find_digits(NbNumbering *numbering, const NbClueLine *line, NbLead lead,
                            NbTokens *digits, GError **error)
{
    const NbTokens numbers = line->guess;

    if (numbers.count <= NB_MIN_LENGTH) {
        return TRUE;
    }
    if ((lead == NB_LEAD_INNING && line->label.count == 0) || ends_with_inning(line->label) ||
        is_first_set_off(line)) {
        *digits = nb_tokens_from(numbers, 1);
        return are_evenly_spaced(*digits) || nb_clue_refuse_unclear_guess(error);
    }
    numbering->could_split += lead != NB_LEAD_GUESS && !is_enclosed(line) &&
                              numbers.items[0].value == numbering->guesses + 1;
    return are_evenly_spaced(numbers) || nb_clue_refuse_unclear_guess(error);
}

static gboolean drop_numbering(NbNumbering *numbering, const NbClueLine *line, NbLead lead,
                               NbTokens *digits, GError **error)
{
    if (line->guess.count > 1) {
        return find_digits(numbering, line, lead, digits, error);
    }
    if (lead == NB_LEAD_GUESS && find_loose_number(line) < line->label.count) {
        return nb_clue_refuse_unclear_guess(error);
    }
    return lead == NB_LEAD_INNING || check_loose_number(numbering, line, error);
}

gboolean nb_guess_reader_read(NbGuessReader *self, const NbClueLine *line, NbLead lead,
                              NbCode *guess, GError **error)
{
    NbTokens digits = line->guess;
    g_autofree char *text = NULL;

    if (!nb_clue_line_check_label(line, error) || !check_label_end(line, error) ||
        !drop_numbering(&self->numbering, line, lead, &digits, error)) {
        return FALSE;
    }
    text = nb_tokens_join(digits);
    self->numbering.guesses++;
    return nb_guess_reader_read_code(text, &self->rules, guess, error);
}
