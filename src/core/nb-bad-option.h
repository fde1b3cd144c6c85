/* How the value of a command-line option is refused, in every layer that reads one. */
#pragma once

#include <glib.h>

/* Puts the option and its @value, which may be any bytes, before the message of @error. */
void nb_options_blame(GError **error, const char *option, const char *value);

/* Fails with a G_OPTION_ERROR_BAD_VALUE that is blamed in that way. */
gboolean nb_options_refuse(const char *option, const char *value, const char *reason,
                           GError **error);
