#include "terminal/nb-line.h"

#include "terminal/nb-output.h"

#include <stdio.h>

static void append(NbLine *line, int byte)
{
    if (line->size == NB_LINE_LIMIT) {
        line->too_long = TRUE;
    } else {
        line->text[line->size++] = (char)byte;
    }
}

gboolean nb_line_read(NbLine *line)
{
    int byte = EOF;

    if (nb_output_has_failed()) {
        return FALSE;
    }
    line->size = 0;
    line->too_long = FALSE;
    for (byte = getchar(); byte != EOF && byte != '\n'; byte = getchar()) {
        append(line, byte);
    }
    return byte != EOF || line->size > 0;
}
