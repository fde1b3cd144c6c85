/* Sorts the lines of a log into clues, answers, a header and other text. */
#pragma once

#include "terminal/clues/nb-scorecard.h"

/* Both take folded text, and add to @reading. An error names the line or the clue. */
gboolean nb_log_read(GStrv lines, NbReading *reading, GError **error);
gboolean nb_log_read_argument(const char *text, NbReading *reading, GError **error);
