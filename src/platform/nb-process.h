/* The beginning and the end of the window's process: see linux/ and windows/. */
#pragma once

#include <glib.h>

/* Begins the program again with the environment that it began with and one more variable, where
 * setting one beside other threads is not safe. Returns elsewhere, and after a failure. */
void nb_process_restart_with(char **argv, const char *variable, const char *value);

/* Has the main loop call @quit whenever the system asks the program to end, as at a logout. */
void nb_process_watch_quit_requests(GSourceFunc quit, gpointer data);
