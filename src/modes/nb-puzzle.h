/* The puzzle: the clues are given, and exactly one secret fits them. */
#pragma once

#include "modes/nb-mode.h"

extern const NbMode nb_puzzle_mode;

/* A GArray of NbClue that only @secret fits. None can be left out, and none is @secret itself. */
GArray *nb_puzzle_generate(NbRules rules, NbCode secret, GRand *rand);
