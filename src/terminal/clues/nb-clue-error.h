/* Why clues written by a person cannot be read. A bad guess is an NB_INPUT_ERROR instead. */
#pragma once

#include <glib.h>

#define NB_CLUE_ERROR (nb_clue_error_quark())
GQuark nb_clue_error_quark(void);

typedef enum {
    NB_CLUE_ERROR_TOO_MUCH,
    NB_CLUE_ERROR_ENCODING,
    NB_CLUE_ERROR_UNREADABLE,
    NB_CLUE_ERROR_NO_ANSWER,
    NB_CLUE_ERROR_AMBIGUOUS,
    NB_CLUE_ERROR_WRONG_COUNTS,
} NbClueError;

/* Sets @error and returns FALSE. */
gboolean nb_clue_refuse(GError **error, NbClueError code, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

gboolean nb_clue_refuse_unclear_guess(GError **error);

gboolean nb_clue_refuse_missing_answer(GError **error);
