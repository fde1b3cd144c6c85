/* A written guess, told apart from the number of its line. */
#pragma once

#include "core/nb-code.h"
#include "terminal/clues/nb-clue-line.h"

/* What a header says of a row's first number. */
typedef enum {
    NB_LEAD_UNKNOWN,
    NB_LEAD_GUESS,
    NB_LEAD_INNING,
} NbLead;

/* What the guesses so far tell of the lines' numbers. Starts as all zero. */
typedef struct {
    guint guesses;
    guint numbered; /* how many came after a number that only its order shows to be the line's */
    guint last_number;
    guint could_join;  /* of those, how many could have it as their first digit, as "1 456" */
    guint could_split; /* how many begin with their own ordinal, as "1 4 5 6" and "2 7 8 9" */
} NbNumbering;

/* A length of 0 in @rules is not known yet, and is set by the guess. */
typedef struct {
    NbRules rules;
    NbNumbering numbering;
} NbGuessReader;

gboolean nb_guess_reader_read(NbGuessReader *self, const NbClueLine *line, NbLead lead,
                              NbCode *guess, GError **error);

/* nb_input_read_code(), with a word on --zero where that would help. Sets a length of 0 too. */
gboolean nb_guess_reader_read_code(const char *text, NbRules *rules, NbCode *code, GError **error);
