/* Running a program to its end, as a user's shell would. */
#pragma once

#include <gio/gio.h>

#define CLI_PATH (TEST_BUILD_ROOT "/src/terminal/number-baseball-cli")
#define WINDOW_PATH (TEST_BUILD_ROOT "/src/gui/number-baseball")

/* A list of words that ends with NULL. */
#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

typedef struct {
    int status;
    char *out;
    char *err;
} Run;

void run_clear(Run *run);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Run, run_clear)

/* No language, display or home: only the paths of programs and libraries, what the sanitizers read,
 * and @variables, each "NAME=value". @variables may be NULL, here and below. */
GSubprocessLauncher *new_bare_launcher(const char *const *variables);

/* Fails the test if the program is killed. @size is -1 when @input ends with a NUL. */
Run run_program(const char *const *argv, const char *const *variables, const char *input,
                gssize size);

/* The terminal program, which then speaks Korean. @arguments are split as a shell splits them. */
Run run_cli(const char *arguments, const char *input);
char **cli_command_line(const char *arguments);

/* Standard output of a program that must succeed. */
char *read_output(const char *const *argv, const char *const *variables);

void assert_contains(const char *text, const char *part);
