/* What every command does first. */
#pragma once

#include "platform/nb-options.h"

/* For --help; the texts are translated already. */
typedef struct {
    const char *arguments; /* may be NULL */
    const char *summary;
    const GOptionEntry *entries; /* the command's own options, or NULL */
    gboolean takes_arguments;
    NbOptionScope scope;
} NbUsage;

/* Parses @argv as nb_options_parse() does. FALSE if that settles the matter, with a refusal, the
 * help or the version: the command then returns @status. */
gboolean nb_command_begin(char ***argv, NbUsage usage, NbOptions *options, int *status);

/* What is left of @argv after nb_command_begin(), without the program's name. */
char **nb_command_find_arguments(char **argv);

/* --porcelain, which sets @given. */
GOptionEntry nb_porcelain_entry(gboolean *given);
