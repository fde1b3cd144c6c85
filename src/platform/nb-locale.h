/* The names of locales. */
#pragma once

#include <glib.h>

/* Whether @locale, which may be NULL, names no language. */
static inline gboolean nb_locale_is_neutral(const char *locale)
{
    return locale == NULL || g_str_equal(locale, "C") || g_str_equal(locale, "POSIX") ||
           g_str_has_prefix(locale, "C.");
}
