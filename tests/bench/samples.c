#include "bench/samples.h"

/* They are kept in order. */
void samples_add(Samples *samples, double value)
{
    guint place = samples->count++;

    g_assert_cmpuint(place, <, MOST_SAMPLES);
    for (; place > 0 && samples->values[place - 1] > value; place--) {
        samples->values[place] = samples->values[place - 1];
    }
    samples->values[place] = value;
}

double samples_median(const Samples *samples)
{
    g_assert_cmpuint(samples->count, >, 0);
    return (samples->values[(samples->count - 1) / 2] + samples->values[samples->count / 2]) / 2;
}

double samples_largest(const Samples *samples)
{
    g_assert_cmpuint(samples->count, >, 0);
    return samples->values[samples->count - 1];
}
