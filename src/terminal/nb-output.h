/* Notices when standard output cannot be written, for every command that prints with g_print(). */
#pragma once

#include <glib.h>

/* Before anything is printed. */
void nb_output_watch(void);

/* Past g_print(), which would convert the text to the locale's encoding. */
void nb_output_put_bytes(const char *text);

/* A command that could go on for long stops when this is TRUE. */
gboolean nb_output_has_failed(void);

/* Returns @status, or says why output was lost and returns a failure. */
int nb_output_finish(int status);
