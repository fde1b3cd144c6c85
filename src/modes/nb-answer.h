/* Which results a person can truthfully give, whatever the secret and the guess. */
#pragma once

#include "core/nb-result.h"
#include "core/nb-rules.h"

#define NB_ANSWER_ERROR (nb_answer_error_quark())
GQuark nb_answer_error_quark(void);

typedef enum {
    NB_ANSWER_ERROR_TOO_MANY,
    NB_ANSWER_ERROR_LONE_BALL,
    NB_ANSWER_ERROR_TOO_FEW,
} NbAnswerError;

gboolean nb_answer_check(NbRules rules, NbResult result, GError **error);
