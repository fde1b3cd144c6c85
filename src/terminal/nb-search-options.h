/* The options of the commands that search: --porcelain, --time-limit and --no-book. */
#pragma once

#include "solver/nb-solver.h"
#include "terminal/nb-command.h"

typedef struct {
    NbRules rules; /* with a length of 0 unless --digits gave one */
    NbLimits limits;
    gboolean has_extra_time; /* --time-limit allows more than the default */
    gboolean porcelain;
} NbSearchOptions;

/* @arguments are what is left of the command line. Returns the exit status. */
typedef int (*NbSearchFunc)(const NbSearchOptions *options, char **arguments);

/* Parses @argv, calls @run unless that settled the matter, and returns the exit status. */
int nb_search_options_run(char **argv, NbUsage usage, NbSearchFunc run);

/* "yes" or "no", as --porcelain spells it. */
const char *nb_porcelain_flag(gboolean flag);
