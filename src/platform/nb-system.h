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

/* Until it is returned, gettext speaks Korean or English to this thread. What the program's other
 * threads are told does not change, except on Windows. */
void nb_system_borrow_language(gboolean is_korean);
void nb_system_return_language(void);

/* From the system's generator, which is fit for keys. */
void nb_system_fill_random(guint8 *bytes, gsize count);
