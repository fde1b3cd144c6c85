#include "bench/percentiles.h"

GArray *percentiles_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(double));
}

void percentiles_add(GArray *samples, double value)
{
    g_array_append_val(samples, value);
}

static int compare_cb(gconstpointer a, gconstpointer b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

double percentiles_get(GArray *samples, guint percent)
{
    g_array_sort(samples, compare_cb);
    return g_array_index(samples, double, (samples->len * percent - 1) / 100);
}
