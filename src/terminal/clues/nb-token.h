/* The numbers, words and signs of a line, and views of them. */
#pragma once

#include "terminal/clues/nb-vocabulary.h"

/* What stands between two tokens, beside spaces. */
typedef enum {
    NB_GAP_COMMA = 1 << 0,
    NB_GAP_BAR = 1 << 1, /* a tab, a semicolon, a slash or the like */
    NB_GAP_BRACKET = 1 << 2,
    NB_GAP_QUOTE = 1 << 3,
    NB_GAP_DASH = 1 << 4, /* between two digits */
    NB_GAP_CELL = NB_GAP_COMMA | NB_GAP_BAR,
} NbGap;

typedef struct {
    NbTokenKind kind;
    NbTopic topic;
    NbTokenKind heading; /* what it would count in a header, or NB_TOKEN_WORD */
    char *text;
    guint value;    /* of a number or a number word; capped */
    guint gap;      /* NbGap: what stands between it and the token before */
    gboolean glued; /* nothing does, not even a space */
} NbToken;

/* A view of tokens that someone else owns. */
typedef struct {
    const NbToken *items;
    guint count;
} NbTokens;

NbTokens nb_tokens_of_array(const GArray *array);
NbTokens nb_tokens_before(NbTokens tokens, guint index);
NbTokens nb_tokens_from(NbTokens tokens, guint index);

/* The index of the first token of this kind, or of any other; the count where there is none. */
guint nb_tokens_find(NbTokens tokens, NbTokenKind kind);
guint nb_tokens_skip(NbTokens tokens, NbTokenKind kind);

gboolean nb_tokens_hold(NbTokens tokens, NbTokenKind kind);
gboolean nb_tokens_mention(NbTokens tokens, NbTopic topic);

/* Both are FALSE for an @index outside @tokens. */
gboolean nb_tokens_is(NbTokens tokens, guint index, NbTokenKind kind);
gboolean nb_tokens_is_count(NbTokens tokens, guint index);

/* Their texts, with nothing between them. */
char *nb_tokens_join(NbTokens tokens);

/* Refuses the line for this token, which is quoted short and safe for a terminal. */
gboolean nb_token_refuse(const NbToken *token, GError **error);

/* Refuses a control character, or a digit of another script. */
gboolean nb_tokens_check_script(NbTokens tokens, GError **error);
