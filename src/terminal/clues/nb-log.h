/* The log of a game: clues on one line or on two, among headers, titles, prompts and messages.
 * A line is skipped in silence only if it can hold neither a guess nor an answer. */
#pragma once

#include "terminal/clues/nb-clue-list.h"

/* Adds the clues of @text. Errors and warnings name their line. */
gboolean nb_log_read(const char *text, NbClueList *list, GError **error);

guint nb_log_count_lines(const char *text);
