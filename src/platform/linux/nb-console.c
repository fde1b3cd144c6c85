#include "platform/nb-console.h"

#include <stdio.h>

void nb_console_prepare(void) {}

gsize nb_console_read(char *bytes, gsize size)
{
    return fread(bytes, 1, size, stdin);
}
