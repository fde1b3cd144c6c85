#include "solver/search/nb-search-context.h"

/* An allocator maps a block this large by itself: pages cost nothing until they are touched, and go
 * back to the system when it is freed. glibc may keep a block of up to 32 MiB. */
G_STATIC_ASSERT(sizeof(NbSearchContext) > (gsize)32 << 20);

NbSearchContext *nb_search_context_new(NbRules rules, const NbKernel *kernel)
{
    NbSearchContext *self = g_new0(NbSearchContext, 1);

    self->kernel = kernel;
    self->limit = nb_search_limit_start(&(NbLimits){0});
    self->width = NB_WIDTH_FULL;
    nb_memo_init(&self->memo, NB_MEMO_MAX_BUCKETS);
    nb_space_init(&self->space, rules);
    nb_estimates_init(&self->estimates, self->space.code_count);
    return self;
}
