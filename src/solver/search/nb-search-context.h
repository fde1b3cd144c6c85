/* The tables and the state that every part of one search works with. Each further thread has a
 * copy, and so shares all that it points to. */
#pragma once

#include "solver/nb-advice.h"
#include "solver/search/nb-kernel.h"
#include "solver/search/nb-memo.h"

/* Tells a search when to stop, without reading the clock at every step. */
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

/* On a set of more than @exact_size candidates only the most promising guesses are tried: so many
 * @first_guesses where the search starts, and so many @guesses further on. The total found then
 * depends on the set and the width alone, never on what was searched before. */
typedef struct {
    guint first_guesses;
    guint guesses;
    guint exact_size;
} NbWidth;

#define NB_WIDTH_FULL ((NbWidth){.exact_size = NB_MAX_CODES})

typedef struct NbCrew NbCrew;

typedef struct {
    const NbSpace *space;
    const NbEstimates *estimates;
    NbMemo *memo;
    const NbKernel *kernel;
    guint threads;
    NbCrew *crew; /* during a search on several threads */
    NbSearchLimit limit;
    NbWidth width;
} NbSearchContext;

NbSearchContext *nb_search_context_new(NbRules rules, const NbKernel *kernel);

/* Its memo grows to so many @buckets. */
NbSearchContext *nb_search_context_new_sized(NbRules rules, const NbKernel *kernel, guint buckets);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(NbSearchContext, g_free)

static inline gboolean nb_width_narrows(NbWidth width, guint size)
{
    return size > width.exact_size;
}
