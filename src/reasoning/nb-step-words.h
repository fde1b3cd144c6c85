/* A step in the coach's words. All are whole sentences, translated. */
#pragma once

#include "reasoning/nb-step-reason.h"

/* Follows nb_step_dup_reason(): "So what about 7, 8 and 9?" */
char *nb_step_dup_question(const NbStep *step);

/* Follows the reason, and answers the question: "So 7, 8 and 9 are out." */
char *nb_step_dup_conclusion(const NbStep *step);

/* The reason, then the conclusion. */
char *nb_step_describe(const NbStep *step, const NbEvidence *evidence);
