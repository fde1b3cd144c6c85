/* Korean or English, whatever locales the system has. */
#pragma once

#include <glib.h>

/* Call it first in main, before any thread starts. --lang in @argv decides, then @setting ("auto",
 * "ko", "en" or NULL), then the environment. It may be called again once the setting is known.
 * A window must then call gtk_disable_setlocale(), or GTK undoes it. */
void nb_language_init(char **argv, const char *setting);

gboolean nb_language_is_korean(void);

/* Whether @name is "ko" or "en". */
gboolean nb_language_is_known(const char *name);
