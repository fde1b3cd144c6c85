/* A secret or a guess: a sequence of distinct digits, never an integer. */
#pragma once

#include "core/nb-result.h"
#include "core/nb-rules.h"

/* A length of 0 stands for a code that is not known. */
typedef struct {
    guint8 length;
    guint8 digits[NB_MAX_LENGTH];
} NbCode;

#define NB_CODE_UNKNOWN ((NbCode){0})

/* Returned by value, so that printing a code needs no allocation. */
typedef struct {
    char str[2 * NB_MAX_LENGTH];
} NbCodeText;

/* The code at @index of the ascending list of all codes of @rules, and its inverse. */
NbCode nb_code_at(NbRules rules, guint index);
guint nb_code_index(NbRules rules, NbCode code);

/* Every code of @rules is equally likely. */
NbCode nb_code_draw(NbRules rules, GRand *rand);

gboolean nb_code_is_known(NbCode code);
gboolean nb_code_obeys(NbCode code, NbRules rules);
gboolean nb_code_equal(NbCode a, NbCode b);

/* Bit d is set when the code holds the digit d. */
guint nb_code_digit_mask(NbCode code);

NbResult nb_code_judge(NbCode secret, NbCode guess);

/* "012" */
NbCodeText nb_code_text(NbCode code);

/* "0 1 2": a screen reader says each digit, and a spreadsheet keeps the zero. */
NbCodeText nb_code_spaced(NbCode code);
