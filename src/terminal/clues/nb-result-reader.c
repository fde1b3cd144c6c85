#include "terminal/clues/nb-result-reader.h"

#include "terminal/clues/nb-clue-error.h"

#include <glib/gi18n.h>

typedef struct {
    guint length;
    guint counts[NB_COUNT_KINDS];
    gboolean given[NB_COUNT_KINDS];
} Tally;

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

static gboolean is_number(NbTokens tokens, guint index)
{
    return nb_tokens_is(tokens, index, NB_TOKEN_NUMBER) ||
           nb_tokens_is(tokens, index, NB_TOKEN_NUMBER_WORD);
}

static gboolean says_no_match(NbTokens tokens, guint index)
{
    return nb_tokens_is(tokens, index, NB_TOKEN_NOTHING) ||
           nb_tokens_is(tokens, index, NB_TOKEN_OUTS);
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
        note(tally, columns.kinds[i], tokens.items[i].value);
    }
    infer_missing(tally);
    return TRUE;
}

/* Reads "1S", "nothing" or, where @names_lead, "S1" from the front of @tokens, and drops it. */
static gboolean read_one_named(Tally *tally, NbTokens *tokens, gboolean names_lead, GError **error)
{
    const guint name = !names_lead;
    const NbToken *first = tokens->items;

    if (nb_tokens_is_count(*tokens, name) && is_number(*tokens, 1 - name)) {
        *tokens = nb_tokens_from(*tokens, 2);
        return note_once(tally, first[name].kind, first[1 - name].value, error);
    }
    if (says_no_match(*tokens, 0)) {
        *tokens = nb_tokens_from(*tokens, 1);
        return note_once(tally, NB_TOKEN_OUTS, tally->length, error);
    }
    return nb_token_refuse(
        first + (is_number(*tokens, 0) && tokens->count > 1 && first[1].kind >= NB_TOKEN_WORD),
        error);
}

/* Unknown words could hide a count, unless none is missing. */
static gboolean is_remark(const Tally *tally, NbTokens rest)
{
    return nb_tokens_skip(rest, NB_TOKEN_WORD) == rest.count &&
           ((tally->given[NB_TOKEN_STRIKES] && tally->given[NB_TOKEN_BALLS]) ||
            tally->counts[NB_TOKEN_STRIKES] == tally->length ||
            tally->counts[NB_TOKEN_OUTS] == tally->length);
}

static gboolean read_named(Tally *tally, NbTokens tokens, GError **error)
{
    const gboolean names_lead =
        nb_tokens_is_count(tokens, 0) && is_number(tokens, tokens.count - 1);
    gboolean readable = TRUE;

    while (readable && tokens.count > 0 && !is_remark(tally, tokens)) {
        readable = read_one_named(tally, &tokens, names_lead, error);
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

/* A GArray of those of @tokens that can change an answer. It owns no text. */
static GArray *drop_fillers(NbTokens tokens)
{
    GArray *kept = g_array_new(FALSE, FALSE, sizeof(NbToken));

    for (guint i = 0; i < tokens.count; i++) {
        const NbToken *token = &tokens.items[i];

        if (token->kind != NB_TOKEN_MARK && token->kind != NB_TOKEN_FILLER &&
            token->topic != NB_TOPIC_RESULT && token->topic != NB_TOPIC_GUESS) {
            g_array_append_val(kept, *token);
        }
    }
    return kept;
}

gboolean nb_result_reader_is_bare(NbTokens tokens)
{
    g_autoptr(GArray) kept = drop_fillers(tokens);

    return kept->len > 0 && nb_tokens_skip(nb_tokens_of_array(kept), NB_TOKEN_NUMBER) == kept->len;
}

static gboolean read_counts(Tally *tally, NbTokens tokens, NbColumns columns, GError **error)
{
    g_autoptr(GArray) kept = drop_fillers(tokens);

    if (kept->len == 0) {
        return nb_clue_refuse_missing_answer(error);
    }
    if (nb_result_reader_is_bare(tokens)) {
        return read_bare(tally, nb_tokens_of_array(kept), columns, error);
    }
    return read_named(tally, nb_tokens_of_array(kept), error);
}

gboolean nb_result_reader_read(NbTokens tokens, NbColumns columns, guint length, NbResult *result,
                               GError **error)
{
    Tally tally = {.length = length};

    if (!read_counts(&tally, tokens, columns, error) || !check_sum(&tally, error)) {
        return FALSE;
    }
    result->strikes = (guint8)tally.counts[NB_TOKEN_STRIKES];
    result->balls = (guint8)tally.counts[NB_TOKEN_BALLS];
    return TRUE;
}
