/* Starting a program with its input. tests/windows has the twin of input.c. */
#pragma once

#include <gio/gio.h>

/* Its output and its errors go to pipes. @size is -1 when @input ends with a NUL. */
GSubprocess *spawn_with_input(GSubprocessLauncher *launcher, const char *const *argv,
                              const char *input, gssize size);
