/* A private desktop for one test program, whatever display its caller has or lacks: an X server,
 * openbox, a session bus, an accessibility bus, and an empty home for each test. */
#pragma once

#include "support/programs.h"

/* Runs @work, usually g_test_run, on the desktop, and returns the status for main. */
int desktop_run(int (*work)(void));

/* A path in this test's home. The data folder is .local/share; the settings are a key file. */
char *desktop_path(const char *relative);

/* Settings for the programs that this test starts later, in the form "[a/b]\nkey=value\n". */
void desktop_write_settings(const char *key_file);

/* Starts programs on the desktop. @variables, each "NAME=value", may be NULL. */
GSubprocessLauncher *desktop_new_launcher(const char *const *variables);

/* Starts a program of the system, whose warnings are neither fatal nor shown. */
GSubprocess *desktop_start(const char *const *argv, const char *const *variables);

/* Runs a program of the system to its end, and says whether it succeeded. */
gboolean desktop_call(const char *const *argv);

/* Ends a process and waits for it. */
void desktop_stop(GSubprocess *process);

/* 0 for a process that has ended. */
GPid desktop_pid_of(GSubprocess *process);
