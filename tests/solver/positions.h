/* Positions for the tests of the search. Each function returns a GArray of NbClue. */
#pragma once

#include "core/nb-clue.h"

/* "123=0,1 456=2,0" */
GArray *clues_of(const char *text);

/* Random guesses at a random secret, until from 3 to @max_size candidates are left. */
GArray *draw_position(NbRules rules, guint max_size, GRand *rand);

/* The same game with its places shuffled and its digits renamed. */
GArray *disguise(NbRules rules, NbClues clues, GRand *rand);
