/* Reasoning from the words in which the window gives clues of three digits. */
#pragma once

#include "core/nb-clue.h"

/* From "3회, 6 7 1, ..." */
NbCode clues_read_guess(const char *words);

/* NbClue items: each in @text that comes right after @before, a regular expression. */
GArray *clues_read(const char *text, const char *before);

/* The first number that fits them all. */
NbCode clues_find_fitting(const GArray *clues);
