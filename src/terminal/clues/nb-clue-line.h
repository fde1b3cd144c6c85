/* One written clue: where its guess ends and its answer begins. */
#pragma once

#include "core/nb-clue.h"
#include "terminal/clues/nb-result-reader.h"

/* For both: a length of 0 in @rules is not known yet, and is set by the guess. */

gboolean nb_clue_line_read(NbTokens tokens, NbColumns columns, NbRules *rules, NbClue *clue,
                           GError **error);

/* nb_input_read_code(), with a word on --zero where that would help. */
gboolean nb_clue_line_read_code(const char *text, NbRules *rules, NbCode *code, GError **error);
