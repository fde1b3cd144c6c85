/* Text to and from the terminal, as UTF-8: see linux/ and windows/. */
#pragma once

#include <glib.h>

/* Call it before anything is printed. */
void nb_console_prepare(void);

/* As fread() from standard input: fewer than @size bytes means the end, or an error. */
gsize nb_console_read(char *bytes, gsize size);
