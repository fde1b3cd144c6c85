/* The secrets that fit every clue so far. */
#pragma once

#include "core/nb-clue.h"

/* A GArray of NbCode, ascending. */
GArray *nb_candidates_list(NbRules rules, NbClues clues);
