/* A line as its outline, which has a character for each number, word and sign. So the grammar is a
 * few regular expressions: "try 123: 1 ball" is "g W:d N".
 *
 *   d n W V   a number of one, two, three or more digits
 *   letters   a word: the table in nb-outline.c says which, and u is an unknown one
 *   y         a symbol
 *   signs     punctuation; "." is a decimal point or a minus, "," and "-" have no space after them,
 *             and a space stands only between two letters */
#pragma once

#include <glib.h>

/* What a name counts. Cows are balls, and beside them B stands for bulls, which are strikes. */
typedef enum { NB_STRIKES, NB_BALLS, NB_OUTS, NB_COWS, NB_LETTER_B, NB_NAME_COUNT } NbName;

typedef struct {
    const char *text;
    guint size;
    guint value; /* a number's, or an NbName */
} NbToken;

/* A view of a line, or of a part. There is a token for each of @kinds. */
typedef struct {
    char *kinds;
    NbToken *tokens;
    guint size;
} NbOutline;

/* The whole outline, which it owns. It points into the text. */
typedef NbOutline NbLine;

/* @text in the one spelling that the rest reads, with "\n" between lines. */
char *nb_text_fold(const char *text);

NbLine nb_line_scan(const char *folded);
void nb_line_clear(NbLine *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(NbLine, nb_line_clear)

/* A @pattern is a string literal, and is compiled once. */
gboolean nb_text_matches(const char *text, const char *pattern);
gboolean nb_outline_find(NbOutline self, const char *pattern, NbOutline *match);
gboolean nb_outline_matches(NbOutline self, const char *pattern);

/* The same, and drops the match and what is before it from @self. */
gboolean nb_outline_take(NbOutline *self, const char *pattern, NbOutline *match);

/* The start of its text, for a message. */
char *nb_outline_quote(NbOutline self);
