/* The player's preferences, also for a program that is not installed. */
#pragma once

#include <gio/gio.h>

/* With the schema from the program's own prefix or build folder, else the system's.
 * NULL when there is none, where g_settings_new() would abort. */
GSettings *nb_settings_open(GError **error);
