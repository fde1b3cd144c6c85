#include "terminal/nb-line.h"

#include "platform/nb-console.h"
#include "terminal/nb-output.h"

#include <stdio.h>

static int read_byte(void)
{
    char byte = 0;

    if (nb_console_read(&byte, 1) == 0) {
        return EOF;
    }
    return (guchar)byte;
}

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
    for (byte = read_byte(); byte != EOF && byte != '\n'; byte = read_byte()) {
        append(line, byte);
    }
    return byte != EOF || line->size > 0;
}
