/* What a guess will find out, in the coach's words. */
#pragma once

#include "reasoning/nb-step.h"

/* "1 4 5 will show how many of 4 and 5 are in. Whatever the hint, no more than 9 numbers will be
 * left." NULL where only one number fits. */
char *nb_guess_describe_purpose(const NbEvidence *evidence, NbCode guess);
