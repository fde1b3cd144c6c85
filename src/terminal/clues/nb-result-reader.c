#include "terminal/clues/nb-result-reader.h"

#include "terminal/clues/nb-clue-error.h"

#include <glib/gi18n.h>

enum { TOO_MANY = 100 };

typedef struct {
    guint length;
    guint counts[NB_COUNT_KINDS];
    gboolean given[NB_COUNT_KINDS];
} Tally;

static gboolean is_count_kind(NbTokenKind kind)
{
    return kind <= NB_TOKEN_OUTS;
}

static gboolean is_letter(NbTokens tokens, guint index)
{
    return index < tokens.count && is_count_kind(tokens.items[index].kind) &&
           tokens.items[index].text[1] == '\0';
}

/* A letter heads a column only beside another, so that the "a" of a title names nothing. */
static NbTokenKind read_heading(NbTokens header, guint index)
{
    const gboolean paired =
        is_letter(header, index + 1) || (index > 0 && is_letter(header, index - 1));

    if (is_letter(header, index) && !paired) {
        return NB_TOKEN_OTHER;
    }
    return nb_token_read_as_heading(&header.items[index]);
}

gboolean nb_columns_hold(NbColumns columns, NbTokenKind kind)
{
    for (guint i = 0; i < columns.count; i++) {
        if (columns.kinds[i] == kind) {
            return TRUE;
        }
    }
    return FALSE;
}

NbColumns nb_columns_of_header(NbTokens header)
{
    NbColumns named = {0};

    for (guint i = 0; i < header.count; i++) {
        const NbTokenKind kind = read_heading(header, i);

        if (is_count_kind(kind) && !nb_columns_hold(named, kind)) {
            named.kinds[named.count++] = kind;
        }
    }
    return named;
}

static guint value_of(const NbToken *number)
{
    return (guint)MIN(g_ascii_strtoull(number->text, NULL, 10), TOO_MANY);
}

static void note(Tally *tally, NbTokenKind kind, guint count)
{
    tally->counts[kind] = count;
    tally->given[kind] = TRUE;
}

/* Any two of strikes, balls and outs tell the third. */
static void infer_missing(Tally *tally)
{
    const guint sum = tally->counts[NB_TOKEN_STRIKES] + tally->counts[NB_TOKEN_BALLS] +
                      tally->counts[NB_TOKEN_OUTS];

    for (NbTokenKind kind = NB_TOKEN_STRIKES; kind <= NB_TOKEN_OUTS; kind++) {
        if (!tally->given[kind]) {
            tally->counts[kind] = tally->length - MIN(sum, tally->length);
        }
    }
}

/* Every column must be filled: with one left out, the others could not be told apart. */
static gboolean read_bare(Tally *tally, NbTokens tokens, NbColumns columns, GError **error)
{
    if (tokens.count != columns.count) {
        return nb_clue_refuse(
            error, NB_CLUE_ERROR_AMBIGUOUS,
            _("Expected %u counts after the guess. Give each, 0 too, or name them as in 1S1B."),
            columns.count);
    }
    for (guint i = 0; i < columns.count; i++) {
        note(tally, columns.kinds[i], value_of(&tokens.items[i]));
    }
    infer_missing(tally);
    return TRUE;
}

static gboolean says_no_match(const NbToken *token)
{
    return token->kind == NB_TOKEN_NOTHING || token->kind == NB_TOKEN_OUTS;
}

static gboolean starts_with_named_count(NbTokens tokens)
{
    return tokens.count >= 2 && tokens.items[0].kind == NB_TOKEN_NUMBER &&
           is_count_kind(tokens.items[1].kind);
}

static gboolean note_once(Tally *tally, NbTokenKind kind, guint count, GError **error)
{
    const gboolean agrees = kind == NB_TOKEN_OUTS && tally->counts[kind] == count;

    if (tally->given[kind] && !agrees) {
        return nb_clue_refuse(error, NB_CLUE_ERROR_WRONG_COUNTS,
                              _("The same count is given twice."));
    }
    note(tally, kind, count);
    return TRUE;
}

/* Reads "1S" or "nothing" from the front of @tokens, and drops it. */
static gboolean read_one_named(Tally *tally, NbTokens *tokens, GError **error)
{
    const NbToken *first = tokens->items;

    if (starts_with_named_count(*tokens)) {
        *tokens = nb_tokens_from(*tokens, 2);
        return note_once(tally, first[1].kind, value_of(first), error);
    }
    if (says_no_match(first)) {
        *tokens = nb_tokens_from(*tokens, 1);
        return note_once(tally, NB_TOKEN_OUTS, tally->length, error);
    }
    return nb_token_refuse(first, error);
}

static gboolean read_counts(Tally *tally, NbTokens tokens, NbColumns columns, GError **error)
{
    gboolean readable = TRUE;

    if (nb_tokens_skip(tokens, NB_TOKEN_NUMBER) == tokens.count) {
        return read_bare(tally, tokens, columns, error);
    }
    while (readable && tokens.count > 0) {
        readable = read_one_named(tally, &tokens, error);
    }
    return readable;
}

static gboolean check_sum(const Tally *tally, GError **error)
{
    const guint hits = tally->counts[NB_TOKEN_STRIKES] + tally->counts[NB_TOKEN_BALLS];

    if (hits > tally->length) {
        return nb_clue_refuse(error, NB_CLUE_ERROR_WRONG_COUNTS,
                              _("Strikes and balls together cannot be more than %u."),
                              tally->length);
    }
    if (tally->given[NB_TOKEN_OUTS] && hits + tally->counts[NB_TOKEN_OUTS] != tally->length) {
        return nb_clue_refuse(error, NB_CLUE_ERROR_WRONG_COUNTS,
                              _("Strikes, balls and outs must add up to %u."), tally->length);
    }
    return TRUE;
}

gboolean nb_result_reader_read(NbTokens tokens, NbColumns columns, guint length, NbResult *result,
                               GError **error)
{
    Tally tally = {.length = length};

    if (tokens.count == 0) {
        return nb_clue_refuse(error, NB_CLUE_ERROR_NO_ANSWER,
                              _("The guess has no answer. A clue looks like 123=1S1B."));
    }
    if (!read_counts(&tally, tokens, columns, error) || !check_sum(&tally, error)) {
        return FALSE;
    }
    result->strikes = (guint8)tally.counts[NB_TOKEN_STRIKES];
    result->balls = (guint8)tally.counts[NB_TOKEN_BALLS];
    return TRUE;
}
