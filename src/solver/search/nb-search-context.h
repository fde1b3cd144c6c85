/* The tables and the state that every part of one search works with. */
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

typedef struct {
    NbMemo memo;
    const NbKernel *kernel;
    NbSearchLimit limit;
    NbWidth width;
    NbEstimates estimates;
    NbSpace space;
} NbSearchContext;

NbSearchContext *nb_search_context_new(NbRules rules, const NbKernel *kernel);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(NbSearchContext, g_free)

static inline gboolean nb_width_narrows(NbWidth width, guint size)
{
    return size > width.exact_size;
}
