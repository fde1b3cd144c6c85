#include "terminal/clues/nb-clue-line.h"

#include "core/nb-input.h"
#include "terminal/clues/nb-clue-error.h"

#include <glib/gi18n.h>

typedef struct {
    NbTokens guess;
    NbTokens answer;
} Halves;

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

gboolean nb_clue_line_read_code(const char *text, NbRules *rules, NbCode *code, GError **error)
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

static char *join(NbTokens numbers)
{
    GString *digits = g_string_new(NULL);

    for (guint i = 0; i < numbers.count; i++) {
        g_string_append(digits, numbers.items[i].text);
    }
    return g_string_free(digits, FALSE);
}

/* In "4 123" the 4 is more likely the line's number than a digit of the guess. */
static gboolean holds_stray_number(NbTokens numbers)
{
    gboolean has_whole_guess = FALSE;

    for (guint i = 0; i < numbers.count; i++) {
        has_whole_guess |= strlen(numbers.items[i].text) >= NB_MIN_LENGTH;
    }
    return has_whole_guess && numbers.count > 1;
}

static gboolean refuse_unclear_end(GError **error)
{
    return nb_clue_refuse(error, NB_CLUE_ERROR_AMBIGUOUS,
                          _("Cannot tell which digits are the guess. Write the guess alone, then "
                            "“=”, then the answer."));
}

static gboolean cut(NbTokens tokens, guint guess_end, guint answer_start, Halves *halves)
{
    *halves = (Halves){nb_tokens_before(tokens, guess_end), nb_tokens_from(tokens, answer_start)};
    return TRUE;
}

/* The line ends with a number and "out". In "1 2 3 out" that number is a digit, in "123 3 out" a
 * count, and in "1 2 4 3 out" either, unless the game's length tells. */
static gboolean cut_at_out(NbTokens tokens, guint length, Halves *halves, GError **error)
{
    const guint last = tokens.count - 2;
    g_autofree char *before = join(nb_tokens_before(tokens, last));
    const char *number = tokens.items[last].text;
    const gboolean may_count =
        strlen(before) >= NB_MIN_LENGTH && g_ascii_strtoull(number, NULL, 10) == strlen(before);
    const gboolean may_not_be_digit = strlen(before) == NB_MAX_LENGTH ||
                                      strstr(before, number) != NULL ||
                                      tokens.items[last + 1].glued;

    if (holds_stray_number(nb_tokens_before(tokens, last + 1)) ||
        (length > 0 && strlen(before) == length) ||
        (length == 0 && may_count && may_not_be_digit)) {
        return cut(tokens, last, last, halves);
    }
    if (length == 0 && may_count) {
        return refuse_unclear_end(error);
    }
    return cut(tokens, last + 1, last + 1, halves);
}

/* @word is the index of the first token that is not a number. */
static gboolean cut_at_word(NbTokens tokens, guint word, guint length, Halves *halves,
                            GError **error)
{
    const NbTokenKind kind = tokens.items[word].kind;

    if (kind == NB_TOKEN_MARK) {
        return cut(tokens, word, word + 1, halves);
    }
    if (kind == NB_TOKEN_NOTHING || word == 1) {
        return cut(tokens, word, word, halves);
    }
    if (kind == NB_TOKEN_OUTS && word + 1 == tokens.count) {
        return cut_at_out(tokens, length, halves, error);
    }
    return cut(tokens, word - 1, word - 1, halves);
}

static gboolean cut_in_halves(NbTokens tokens, guint length, Halves *halves, GError **error)
{
    const guint word = nb_tokens_skip(tokens, NB_TOKEN_NUMBER);

    if (word == 0) {
        return nb_token_refuse(tokens.items, error);
    }
    if (word < tokens.count) {
        return cut_at_word(tokens, word, length, halves, error);
    }
    if (tokens.count > 1 && strlen(tokens.items[0].text) == 1) {
        return refuse_unclear_end(error);
    }
    return cut(tokens, 1, 1, halves);
}

static gboolean check_words(NbTokens tokens, GError **error)
{
    const guint other = nb_tokens_find(tokens, NB_TOKEN_OTHER);

    if (other < tokens.count) {
        return nb_token_refuse(&tokens.items[other], error);
    }
    if (nb_tokens_find(tokens, NB_TOKEN_NUMBER) == tokens.count) {
        return nb_clue_refuse(error, NB_CLUE_ERROR_UNREADABLE,
                              _("There is no guess. A clue looks like 123=1S1B."));
    }
    return TRUE;
}

static gboolean read_guess(NbTokens numbers, NbRules *rules, NbCode *guess, GError **error)
{
    g_autofree char *digits = join(numbers);

    if (holds_stray_number(numbers)) {
        return refuse_unclear_end(error);
    }
    return nb_clue_line_read_code(digits, rules, guess, error);
}

/* A spreadsheet keeps a leading zero by writing ="012". */
static NbTokens drop_leading_marks(NbTokens tokens)
{
    return nb_tokens_from(tokens, nb_tokens_skip(tokens, NB_TOKEN_MARK));
}

gboolean nb_clue_line_read(NbTokens tokens, NbColumns columns, NbRules *rules, NbClue *clue,
                           GError **error)
{
    Halves halves = {0};

    return check_words(tokens, error) &&
           cut_in_halves(drop_leading_marks(tokens), rules->length, &halves, error) &&
           read_guess(halves.guess, rules, &clue->guess, error) &&
           nb_result_reader_read(halves.answer, columns, rules->length, &clue->result, error);
}
