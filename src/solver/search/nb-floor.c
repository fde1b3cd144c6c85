#include "solver/search/nb-floor.h"

enum { LOG_BITS = 16, LARGE_SIZE = 256 };

/* Fitted to solved positions: size * (1.28 + 0.29 * log2(size)) - 0.28. */
enum { BASE = 328, SLOPE = 74, OFFSET = BASE - NB_ESTIMATE_UNIT };

/* The logarithm is summed in integers, by the midpoint rule, so that every machine orders the
 * guesses alike. */
static guint32 step_of_log2(guint from)
{
    const guint32 twice_log2_e = 189097;

    return twice_log2_e * 256 / (2 * from + 1);
}

void nb_estimates_init(NbEstimates *self, guint max_size)
{
    guint64 log2_size = 0;

    self->of_size[0] = 0;
    for (guint size = 1; size <= max_size; size++) {
        const guint64 growth = log2_size * SLOPE * size >> (LOG_BITS + 8);

        self->of_size[size] = BASE * size + (guint32)growth - OFFSET;
        log2_size += step_of_log2(size);
    }
}

/* Fitted to solved five-digit positions. Three guesses find every secret of a set up to about 1.7
 * times its reach, and ever fewer of the rest. The largest sets all have much the same reach. */
guint nb_estimates_refine(const NbEstimates *self, guint size, guint reach)
{
    const guint64 rest = size - MIN(size, 17 * reach / 10);
    const guint64 late = NB_ESTIMATE_UNIT * rest * rest / (rest + 2 * reach * reach / 3);
    const guint estimate = NB_ESTIMATE_UNIT * (3 * size - reach) + (guint)late;

    if (size < LARGE_SIZE) {
        return estimate;
    }
    return MAX(estimate, self->of_size[size] - NB_ESTIMATE_UNIT * size / 5);
}
