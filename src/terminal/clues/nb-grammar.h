/* The grammar of a clue: a label or a number, the guess, and its answer. */
#pragma once

#include "core/nb-code.h"
#include "terminal/clues/nb-outline.h"

#define NB_CLUE_ERROR (nb_clue_error_quark())
GQuark nb_clue_error_quark(void);

typedef enum {
    NB_CLUE_ERROR_UNREADABLE,
    NB_CLUE_ERROR_UNCLEAR_GUESS,
    NB_CLUE_ERROR_SECOND_GAME,
} NbClueError;

/* Each sets @error and returns FALSE. */
gboolean nb_clue_refuse(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);
gboolean nb_clue_refuse_unclear(GError **error);

/* What two or three bare counts stand for. */
typedef struct {
    NbName names[NB_OUTS + 1];
    guint count;
} NbOrder;

typedef struct {
    guint length;
    gboolean is_numbered; /* a number that nothing sets off is the line's */
} NbGrammar;

enum { NB_NO_NUMBER = -1, NB_MOST_DIGITS = 15 };

typedef struct {
    char digits[NB_MOST_DIGITS + 1]; /* the guess as written, perhaps a bad one */
    gboolean is_spaced;
    guint thousands; /* the 1 of "1 456" or "1,456,0,1", which may well be the line's number */
    int number;
    gboolean is_loose;      /* nothing sets the number off, so it must count the lines */
    gboolean is_like_digit; /* and it is spaced as the guess's digits are */
    gboolean has_named_label;
    guint counts[NB_NAME_COUNT];
    guint given; /* a bit for each NbName; 0: no answer yet */
    gboolean is_bare;
    gboolean is_no_match;
} NbEntry;

gboolean nb_grammar_holds_guess(NbOutline line);
gboolean nb_grammar_holds_count(NbOutline line);

/* Each drops what it reads from @line. If no answer begins the line, @entry gets none. */
gboolean nb_grammar_read_guess(NbOutline *line, NbGrammar grammar, NbEntry *entry, GError **error);
gboolean nb_grammar_read_answer(NbOutline *line, NbOrder order, NbEntry *entry, GError **error);

gboolean nb_entry_has(const NbEntry *self, NbName name);
gboolean nb_entry_get_result(NbEntry self, guint length, NbResult *result, GError **error);
gboolean nb_entry_refuse_answer(const NbEntry *self, const char *text, GError **error);
