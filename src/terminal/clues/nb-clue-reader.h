/* Reads the clues of one game as people write them, and refuses whatever is in doubt. */
#pragma once

#include "terminal/clues/nb-log.h"

enum { NB_MAX_CLUE_BYTES = 1024 * 1024, NB_MAX_CLUE_LINES = 10000 };

typedef struct {
    /* One without a guess continues the one before, so that a clue needs no quotes. "-" is the log.
     */
    const char *const *arguments;
    const char *log;
    gsize log_size;
    const char *encoding; /* of the log, and of arguments that are not UTF-8 */
} NbClueInput;

/* A GArray of NbClue, or NULL. With a length of 0 in @rules, the clues decide it. */
GArray *nb_clue_reader_read(const NbClueInput *input, NbRules *rules, GError **error);
