/* A row under a header, whose columns may stand in any order and among others. */
#pragma once

#include "terminal/clues/nb-guess-reader.h"
#include "terminal/clues/nb-header.h"

/* @row as a plain line: the guess, then the answer with its counts in the header's order. It stays
 * as it is where it does not match @header. Sets @lead for the line that is returned. */
char *nb_row_rewrite(const char *row, const NbHeader *header, NbLead *lead);

/* @header could be meant for @row, and is not just a title with commas in it. */
gboolean nb_row_is_under(const char *row, const NbHeader *header);
