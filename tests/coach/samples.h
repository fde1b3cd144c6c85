/* Measurements for the benchmarks: a GArray of double. */
#pragma once

#include <glib.h>

GArray *samples_new(void);
void samples_add(GArray *samples, double value);

/* The lowest value that at least @percent of the samples do not exceed. */
double samples_percentile(GArray *samples, guint percent);
