/* One line of a dialogue's input, read in bounded memory. */
#pragma once

#include <glib.h>

enum { NB_LINE_LIMIT = 4096 };

/* @text has no newline and no closing NUL, and may hold any byte. */
typedef struct {
    char text[NB_LINE_LIMIT];
    gssize size;
    gboolean too_long;
} NbLine;

/* From standard input. FALSE at its end, and once no answer can be written. A last line needs no
 * newline. */
gboolean nb_line_read(NbLine *line);
