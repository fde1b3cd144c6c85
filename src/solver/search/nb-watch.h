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
} NbWatch;

NbWatch nb_watch_start(const NbLimits *limits);
void nb_watch_check(NbWatch *self);

/* Counts @work, in candidates visited. FALSE once the search must stop, and ever after. */
static inline gboolean nb_watch_allows(NbWatch *self, guint work)
{
    self->work += work;
    if (self->work >= self->next_check) {
        nb_watch_check(self);
    }
    return !self->stopped;
}
