/* A step in the coach's words. All are whole sentences, translated. */
#pragma once

#include "reasoning/nb-step.h"

/* What it starts from: "Inning 1 found 2 digits, and inning 2 found 1. That makes all 3 already."
 */
char *nb_step_dup_reason(const NbStep *step, const NbEvidence *evidence);

/* Follows nb_step_dup_reason(): "So are 7, 8 and 9 in or out?" */
char *nb_step_dup_question(const NbStep *step);

/* Follows the reason, and answers the question: "So 7, 8 and 9 are out." */
char *nb_step_dup_conclusion(const NbStep *step);

/* The reason, then the conclusion. */
char *nb_step_describe(const NbStep *step, const NbEvidence *evidence);
