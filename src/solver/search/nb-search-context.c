#include "solver/search/nb-search-context.h"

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

typedef struct {
    NbSearchContext context;
    NbSpace space;
    NbEstimates estimates;
    NbMemo memo;
    char buckets[];
} Block;

/* An allocator maps a block this large by itself: pages cost nothing until they are touched, and go
 * back to the system when it is freed. glibc may keep a block of up to 32 MiB. */
G_STATIC_ASSERT(NB_MEMO_USUAL_BUCKETS >= (32 << 20) / NB_MEMO_BUCKET_BYTES);

NbSearchContext *nb_search_context_new(NbRules rules, const NbKernel *kernel)
{
    return nb_search_context_new_sized(rules, kernel, NB_MEMO_USUAL_BUCKETS);
}

NbSearchContext *nb_search_context_new_sized(NbRules rules, const NbKernel *kernel, guint buckets)
{
    Block *block = g_malloc0(sizeof(Block) + nb_memo_count_bytes(buckets));

    nb_space_init(&block->space, rules);
    nb_estimates_init(&block->estimates, block->space.code_count);
    nb_memo_init(&block->memo, block->buckets, buckets);
    block->context = (NbSearchContext){
        .space = &block->space,
        .estimates = &block->estimates,
        .memo = &block->memo,
        .kernel = kernel,
        .threads = 1,
        .limit = nb_search_limit_start(&(NbLimits){0}),
        .width = NB_WIDTH_FULL,
    };
    return &block->context;
}
