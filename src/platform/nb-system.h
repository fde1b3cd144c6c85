/* What each system does in its own way for both programs: see linux/ and windows/. */
#pragma once

#include <glib.h>

/* Not from argv[0], which a launcher or a symbolic link may have changed. NULL if unknown. */
char *nb_system_dup_program_folder(void);

/* As g_get_language_names(): the user's locales, the most wanted first. */
const char *const *nb_system_get_languages(void);

/* Makes gettext obey LANGUAGE, and lets Hangul be printed. */
void nb_system_set_locale(gboolean is_korean);

/* The libraries that are installed with the game, a line with its licence for each. NULL where
 * they are the system's. */
const char *nb_system_get_libraries(void);
