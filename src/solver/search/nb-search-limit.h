/* Tells a search when to stop, without reading the clock at every step. */
#pragma once

#include "solver/nb-advice.h"

typedef struct {
    gint64 deadline;
    GCancellable *cancellable;
    guint64 work;
    guint64 work_limit;
    guint64 next_check;
    gboolean stopped;
} NbSearchLimit;

NbSearchLimit nb_search_limit_start(const NbLimits *limits);
void nb_search_limit_check(NbSearchLimit *self);

/* Counts @work, in candidates visited. FALSE once the search must stop, and ever after. */
static inline gboolean nb_search_limit_allows(NbSearchLimit *self, guint work)
{
    self->work += work;
    if (self->work >= self->next_check) {
        nb_search_limit_check(self);
    }
    return !self->stopped;
}
