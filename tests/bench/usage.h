/* What the kernel has counted for a process, over all of its threads. */
#pragma once

#include <glib.h>

typedef struct {
    double rss_mib;
    double peak_rss_mib;
    double private_mib; /* what no file backs */
    double cpu_ms;
    double wake_ups;
} Usage;

Usage usage_read(GPid process);

/* Returns once it has used no processor for @quiet. */
void usage_await_rest(GPid process, GTimeSpan quiet);
