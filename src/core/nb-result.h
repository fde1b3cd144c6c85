/* The answer to a guess, and its words. */
#pragma once

#include <glib.h>

typedef struct {
    guint8 strikes;
    guint8 balls;
} NbResult;

gboolean nb_result_equal(NbResult a, NbResult b);
gboolean nb_result_is_win(NbResult result, guint length);
gboolean nb_result_is_nothing(NbResult result);
guint nb_result_count_outs(NbResult result, guint length);

/* "1 Ball 1 Strike", or "Nothing". */
char *nb_result_describe(NbResult result);

/* "1 Out"; NULL when the outs are none or all, since the words then say it already. */
char *nb_result_describe_outs(NbResult result, guint length);
