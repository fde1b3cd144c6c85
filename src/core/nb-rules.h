/* Which numbers a game allows: how many digits, and whether 0 is one of them. */
#pragma once

#include <glib.h>

enum { NB_MIN_LENGTH = 3, NB_MAX_LENGTH = 5, NB_DIGIT_COUNT = 10 };

typedef struct {
    guint length;
    gboolean allow_zero;
} NbRules;

gboolean nb_rules_are_valid(NbRules rules);
gboolean nb_rules_equal(NbRules a, NbRules b);
guint nb_rules_lowest_digit(NbRules rules);

/* How many digits there are to choose from: 9 or 10. */
guint nb_rules_count_digits(NbRules rules);
guint nb_rules_count_codes(NbRules rules);

/* "3 digits", or "3 digits with 0". */
char *nb_rules_describe(NbRules rules);
