/* The tables and the state that every part of one search works with. Each further thread has a
 * copy, and so shares all that it points to. */
#pragma once

#include "solver/search/nb-kernel.h"
#include "solver/search/nb-memo.h"
#include "solver/search/nb-search-limit.h"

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
