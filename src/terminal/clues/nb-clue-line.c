#include "terminal/clues/nb-clue-line.h"

#include "core/nb-rules.h"
#include "terminal/clues/nb-clue-error.h"

enum { LOWEST_GUESS = 12 }; /* 012; a count may be written 001 */

static gboolean is_whole_guess(NbTokens tokens, guint index)
{
    return nb_tokens_is(tokens, index, NB_TOKEN_NUMBER) &&
           strlen(tokens.items[index].text) >= NB_MIN_LENGTH;
}

static guint find_whole_guess(NbTokens tokens)
{
    guint index = 0;

    while (index < tokens.count && !is_whole_guess(tokens, index)) {
        index++;
    }
    return index;
}

/* The numbers that stand together from @start on. */
static NbTokens take_numbers(NbTokens tokens, guint start)
{
    const NbTokens rest = nb_tokens_from(tokens, start);

    return nb_tokens_before(rest, nb_tokens_skip(rest, NB_TOKEN_NUMBER));
}

/* Looks at three numbers at most, so that a search through a line stays linear. */
static gboolean starts_with_three_digits(NbTokens tokens, guint start)
{
    gsize digits = 0;

    for (guint i = start; digits < NB_MIN_LENGTH && nb_tokens_is(tokens, i, NB_TOKEN_NUMBER); i++) {
        digits += strlen(tokens.items[i].text);
    }
    return digits >= NB_MIN_LENGTH;
}

/* The index of the first numbers that could hold a guess, or the count. */
static guint find_guess(NbTokens tokens)
{
    guint start = 0;

    while (start < tokens.count && !starts_with_three_digits(tokens, start)) {
        start++;
    }
    return start;
}

gboolean nb_clue_line_holds_guess(NbTokens tokens)
{
    return find_guess(tokens) < tokens.count;
}

static gboolean starts_next_guess(NbTokens tokens, guint index)
{
    if (is_whole_guess(tokens, index)) {
        return tokens.items[index].value >= LOWEST_GUESS &&
               strlen(tokens.items[index].text) <= NB_MAX_LENGTH;
    }
    return (nb_tokens_is_count(tokens, index - 1) ||
            nb_tokens_is(tokens, index - 1, NB_TOKEN_NOTHING)) &&
           starts_with_three_digits(tokens, index) && !is_whole_guess(tokens, index + 1) &&
           !is_whole_guess(tokens, index + 2);
}

static gboolean could_be_answer(NbTokens tokens)
{
    for (guint i = 0; i < tokens.count; i++) {
        if (tokens.items[i].kind <= NB_TOKEN_NUMBER) {
            return TRUE;
        }
    }
    return FALSE;
}

static gboolean cut(NbTokens tokens, guint start, guint size, NbClueLine *line)
{
    const NbTokens after = nb_tokens_from(tokens, start + size);
    guint end = 0;

    while (end < after.count && !starts_next_guess(after, end)) {
        end++;
    }
    line->label = nb_tokens_before(tokens, start);
    line->guess = nb_tokens_before(nb_tokens_from(tokens, start), size);
    line->answer = nb_tokens_before(after, end);
    line->rest = nb_tokens_from(after, end);
    line->has_answer = could_be_answer(line->answer);
    return TRUE;
}

/* @numbers end the line but for "out". In "1 2 3 out" the last is a digit, in "1 2 3 3 out" a
 * count, and in "1 2 4 3 out" either, unless the game's length tells. */
static gboolean measure_before_out(NbTokens numbers, guint length, guint *size, GError **error)
{
    const NbToken *last = &numbers.items[numbers.count - 1];
    g_autofree char *before = nb_tokens_join(nb_tokens_before(numbers, numbers.count - 1));
    const gboolean may_count = strlen(before) >= NB_MIN_LENGTH && last->value == strlen(before);
    const gboolean may_not_be_digit =
        strlen(before) == NB_MAX_LENGTH || strstr(before, last->text) != NULL || last[1].glued;

    *size = numbers.count;
    if (length > 0) {
        *size -= strlen(before) == length;
        return TRUE;
    }
    *size -= may_count && may_not_be_digit;
    return !may_count || may_not_be_digit || nb_clue_refuse_unclear_guess(error);
}

/* "S1", "S: 1" or "S 1 B 1", and not the "S" of "1S". */
static gboolean has_leading_names(NbTokens after)
{
    return !after.items[0].glued && nb_tokens_is(after, after.count - 1, NB_TOKEN_NUMBER) &&
           (after.count > 2 || after.items[1].glued);
}

/* Bare counts are set off from the digits by another separator, as in "4 5 6,1,0". */
static guint measure_before_bare_counts(NbTokens numbers, guint bare_counts)
{
    const guint size = numbers.count - bare_counts;

    if (numbers.count >= NB_MIN_LENGTH + bare_counts &&
        numbers.items[size].gap != numbers.items[size - 1].gap) {
        return size;
    }
    return numbers.count;
}

/* How many of @numbers belong to a guess that is written digit by digit. */
static guint measure_spaced(NbTokens numbers, NbTokens after, guint bare_counts)
{
    if (after.count == 0) {
        return measure_before_bare_counts(numbers, bare_counts);
    }
    return numbers.count - (nb_tokens_is_count(after, 0) && !has_leading_names(after));
}

/* "1S", "one ball", "S1", "S: 1" or "nothing". Not the "3,S" of a header. */
static gboolean starts_named_answer(NbTokens tokens, guint index)
{
    const gboolean is_number = nb_tokens_is(tokens, index, NB_TOKEN_NUMBER) ||
                               nb_tokens_is(tokens, index, NB_TOKEN_NUMBER_WORD);
    const guint number = index + 1 + (guint)nb_tokens_is(tokens, index + 1, NB_TOKEN_MARK);

    if (is_number) {
        return nb_tokens_is_count(tokens, index + 1) &&
               (tokens.items[index + 1].gap & NB_GAP_CELL) == 0;
    }
    if (nb_tokens_is(tokens, index, NB_TOKEN_NOTHING) ||
        nb_tokens_is(tokens, index, NB_TOKEN_OUTS)) {
        return TRUE;
    }
    return nb_tokens_is_count(tokens, index) && nb_tokens_is(tokens, number, NB_TOKEN_NUMBER) &&
           nb_tokens_is(tokens, tokens.count - 1, NB_TOKEN_NUMBER);
}

/* Without names, an answer is the two or more numbers that end the line. */
static guint find_answer(NbTokens tokens)
{
    guint start = 0;

    while (start < tokens.count && !starts_named_answer(tokens, start)) {
        start++;
    }
    if (start == tokens.count && nb_tokens_is(tokens, start - 1, NB_TOKEN_NUMBER) &&
        nb_tokens_is(tokens, start - 2, NB_TOKEN_NUMBER)) {
        return start - 2;
    }
    return start;
}

static gboolean cut_without_guess(NbTokens tokens, NbClueLine *line)
{
    const guint start = find_answer(tokens);

    *line = (NbClueLine){.label = nb_tokens_before(tokens, start),
                         .answer = nb_tokens_from(tokens, start),
                         .has_answer = start < tokens.count};
    return TRUE;
}

gboolean nb_clue_line_cut(NbTokens tokens, guint length, guint bare_counts, NbClueLine *line,
                          GError **error)
{
    const guint start = find_guess(tokens);
    const NbTokens numbers = take_numbers(tokens, start);
    const NbTokens after = nb_tokens_from(tokens, start + numbers.count);
    guint size = 0;

    if (numbers.count == 0) {
        return cut_without_guess(tokens, line);
    }
    if (find_whole_guess(numbers) < numbers.count) {
        return cut(tokens, start + find_whole_guess(numbers), 1, line);
    }
    if (after.count == 1 && after.items[0].kind == NB_TOKEN_OUTS) {
        return measure_before_out(numbers, length, &size, error) && cut(tokens, start, size, line);
    }
    return cut(tokens, start, measure_spaced(numbers, after, bare_counts), line);
}

/* A letter alone may be a player's name, or an article. */
static gboolean is_part_of_answer(NbTokens label, guint index)
{
    const NbToken *token = &label.items[index];
    const guint next = index + 1 + (guint)nb_tokens_is(label, index + 1, NB_TOKEN_MARK);

    if (token->kind > NB_TOKEN_NOTHING) {
        return token->topic == NB_TOPIC_COUNT;
    }
    return token->text[1] != '\0' || nb_tokens_is_count(label, index + 1) ||
           nb_tokens_is(label, next, NB_TOKEN_NUMBER) ||
           (token->glued && nb_tokens_is(label, index - 1, NB_TOKEN_NUMBER));
}

gboolean nb_clue_line_check_label(const NbClueLine *line, GError **error)
{
    for (guint i = 0; i < line->label.count; i++) {
        if (is_part_of_answer(line->label, i)) {
            return nb_token_refuse(&line->label.items[i], error);
        }
    }
    return TRUE;
}
