/* Leaves nothing behind, even when a failed assertion aborts the tests. */
#pragma once

#include <glib.h>

/* Runs @work in a child process, with an empty folder. When that ends in any way, or this process
 * is told to stop, it ends every process that @work started and removes the folder. Returns the
 * status for main. Call it before any thread exists. */
int cleanup_run(int (*work)(const char *folder));
