#include "solver/search/nb-search-limit.h"

/* Some tens of microseconds. */
enum { WORK_BETWEEN_CHECKS = 8192 };

NbSearchLimit nb_search_limit_start(const NbLimits *limits)
{
    const gint64 now = g_get_monotonic_time();
    NbSearchLimit limit = {
        .deadline = G_MAXINT64,
        .cancellable = limits->cancellable,
        .work_limit = limits->work_limit,
    };

    if (limits->time_limit != 0) {
        limit.deadline = now + MIN(limits->time_limit, G_MAXINT64 - now);
    }
    return limit;
}

void nb_search_limit_check(NbSearchLimit *self)
{
    self->next_check = self->work + WORK_BETWEEN_CHECKS;
    self->stopped = self->stopped || (self->work_limit != 0 && self->work >= self->work_limit) ||
                    g_get_monotonic_time() >= self->deadline ||
                    g_cancellable_is_cancelled(self->cancellable);
}
