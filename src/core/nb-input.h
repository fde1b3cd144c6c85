/* The one reader of what a player types, shared by every front end. */
#pragma once

#include "core/nb-code.h"

#define NB_INPUT_ERROR (nb_input_error_quark())
GQuark nb_input_error_quark(void);

/* In the order in which they are checked. */
typedef enum {
    NB_INPUT_ERROR_NOT_A_NUMBER,
    NB_INPUT_ERROR_WRONG_DIGIT_COUNT,
    NB_INPUT_ERROR_WRONG_RANGE,
    NB_INPUT_ERROR_DUPLICATION,
} NbInputError;

/* Everywhere below, @size is in bytes, or -1 when @text ends with a NUL. White space is dropped
 * and the decimal digits of any script count as digits. */

/* The digits of @text in ASCII, or NULL when it holds none or anything else. */
char *nb_input_read_digits(const char *text, gssize size, GError **error);

gboolean nb_input_read_code(NbRules rules, const char *text, gssize size, NbCode *code,
                            GError **error);

/* The one digit that answers a menu, or -1. */
int nb_input_read_choice(const char *text, gssize size);

gboolean nb_input_is_blank(const char *text);
