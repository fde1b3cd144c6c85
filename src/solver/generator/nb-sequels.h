/* The positions that a book must look at after one of its own. */
#pragma once

#include "core/nb-clue.h"

/* The guesses of the coach's own five-digit line that a book always holds. */
enum { NB_LINE_DEPTH = 3 };

/* Their names, each once, after @guess has followed the canonical @clues. */
GPtrArray *nb_sequels_list(NbRules rules, NbClues clues, NbCode guess);

/* The five-digit positions after @first and any candidate that may be slow, and that a player who
 * throws random candidates meets at least once in so many @games. */
GPtrArray *nb_sequels_list_common(NbRules rules, NbClue first, guint games);
