/* Measurements for the benchmarks: a GArray of double. */
#pragma once

#include <glib.h>

GArray *percentiles_new(void);
void percentiles_add(GArray *samples, double value);

/* The lowest value that at least @percent of the samples do not exceed. */
double percentiles_get(GArray *samples, guint percent);
