/* A line of clues cut into numbers and words. White space, commas, quotes and the like only
 * separate them, and full-width forms count as ASCII. */
#pragma once

#include <glib.h>

/* The first three are what an answer counts. */
typedef enum {
    NB_TOKEN_STRIKES,
    NB_TOKEN_BALLS,
    NB_TOKEN_OUTS,
    NB_TOKEN_NOTHING,
    NB_TOKEN_NUMBER,
    NB_TOKEN_MARK, /* ':', '=' or an arrow, between a guess and its answer */
    NB_TOKEN_OTHER,
} NbTokenKind;

enum { NB_COUNT_KINDS = NB_TOKEN_OUTS + 1 };

typedef struct {
    NbTokenKind kind;
    char *text;
    gboolean glued; /* nothing stands between it and the token before */
} NbToken;

/* A view of tokens that someone else owns. */
typedef struct {
    const NbToken *items;
    guint count;
} NbTokens;

/* A GArray of NbToken. @line is valid UTF-8. */
GArray *nb_tokens_scan(const char *line);

NbTokens nb_tokens_of_array(const GArray *array);
NbTokens nb_tokens_before(NbTokens tokens, guint index);
NbTokens nb_tokens_from(NbTokens tokens, guint index);

/* The index of the first token of this kind, or of any other; the count where there is none. */
guint nb_tokens_find(NbTokens tokens, NbTokenKind kind);
guint nb_tokens_skip(NbTokens tokens, NbTokenKind kind);

/* What a word of a header counts, as in "볼수" or "StrikeCount"; otherwise the token's kind. */
NbTokenKind nb_token_read_as_heading(const NbToken *token);

/* Refuses the line for this token, which is quoted short and safe for a terminal. */
gboolean nb_token_refuse(const NbToken *token, GError **error);
