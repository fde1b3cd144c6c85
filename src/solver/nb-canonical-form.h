/* The canonical form of clues. Games that differ only in the order of the places and the names of
 * the digits have the same form, so that one book entry, or one search, serves them all. */
#pragma once

#include "core/nb-clue.h"
#include "solver/nb-mapping.h"

/* Later clues have no say in the mapping: a book never goes that deep. */
enum { NB_CANONICAL_FORM_DEPTH = 8 };

/* Makes the guesses, read one after another, the lowest that any mapping can. */
NbMapping nb_canonical_form_find(NbRules rules, NbClues clues);

/* The canonical form as text, "123=0,1 145=1,0", or "-" for no clues. */
char *nb_canonical_form_describe(NbRules rules, NbClues clues);
