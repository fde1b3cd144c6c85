#include "core/nb-bad-option.h"

void nb_options_blame(GError **error, const char *option, const char *value)
{
    g_autofree char *shown = g_utf8_make_valid(value, -1);

    g_prefix_error(error, "%s '%s': ", option, shown);
}

gboolean nb_options_refuse(const char *option, const char *value, const char *reason,
                           GError **error)
{
    g_set_error_literal(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, reason);
    nb_options_blame(error, option, value);
    return FALSE;
}
