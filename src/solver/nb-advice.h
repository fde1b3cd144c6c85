/* What is asked of the solver, and what it answers. */
#pragma once

#include "core/nb-code.h"

#include <gio/gio.h>

typedef struct {
    GTimeSpan time_limit; /* 0: none */
    gboolean no_book;
    GCancellable *cancellable;
    /* In candidates visited, on one thread, so it stops alike on every machine; 0: none. */
    guint64 work_limit;
} NbLimits;

/* @total is the number of guesses, summed over all candidates, of a real strategy that starts with
 * @guess. When it is @proven, no strategy needs fewer. */
typedef struct {
    guint candidates;
    NbCode guess;
    guint total;
    gboolean proven;
} NbAdvice;
