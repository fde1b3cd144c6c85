/* The first half of a step's words: what it starts from. */
#pragma once

#include "reasoning/nb-step.h"

/* "Inning 1 found 2 digits, and inning 2 found 1. That makes all 3 already." */
char *nb_step_dup_reason(const NbStep *step, const NbEvidence *evidence);
