/* The secrets that fit every clue so far. */
#pragma once

#include "core/nb-clue.h"

/* A GArray of NbCode, ascending. */
GArray *nb_candidates_list(NbRules rules, NbClues clues);

/* Keeps those that fit @clue too, in no order. Returns whether that ruled out any. */
gboolean nb_candidates_narrow(GArray *candidates, NbClue clue);
