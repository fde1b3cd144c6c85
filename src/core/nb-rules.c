#include "core/nb-rules.h"

#include <glib/gi18n.h>

gboolean nb_rules_are_valid(NbRules rules)
{
    return rules.length >= NB_MIN_LENGTH && rules.length <= NB_MAX_LENGTH;
}

gboolean nb_rules_equal(NbRules a, NbRules b)
{
    return a.length == b.length && !a.allow_zero == !b.allow_zero;
}

guint nb_rules_lowest_digit(NbRules rules)
{
    if (rules.allow_zero) {
        return 0;
    }
    return 1;
}

guint nb_rules_count_digits(NbRules rules)
{
    return NB_DIGIT_COUNT - nb_rules_lowest_digit(rules);
}

guint nb_rules_count_codes(NbRules rules)
{
    guint count = 1;

    for (guint place = 0; place < rules.length; place++) {
        count *= nb_rules_count_digits(rules) - place;
    }
    return count;
}

char *nb_rules_describe(NbRules rules)
{
    if (rules.allow_zero) {
        return g_strdup_printf(_("%u digits with 0"), rules.length);
    }
    return g_strdup_printf(_("%u digits"), rules.length);
}
