/* Repeated measurements of one figure. */
#pragma once

#include <glib.h>

enum { MOST_SAMPLES = 512 };

typedef struct {
    guint count;
    double values[MOST_SAMPLES];
} Samples;

void samples_add(Samples *samples, double value);
double samples_median(const Samples *samples);
double samples_largest(const Samples *samples);
