/* The positions that a book must look at after one of its own. */
#pragma once

#include "core/nb-clue.h"

/* Their names, each once, after @guess has followed the canonical @clues. */
GPtrArray *nb_sequels_list(NbRules rules, NbClues clues, NbCode guess);
