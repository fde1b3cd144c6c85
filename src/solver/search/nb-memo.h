/* What the search knows about the sets it has met, in a table of bounded size. The table grows a
 * bucket at a time (linear hashing): a small search touches little memory, and none ever pauses. */
#pragma once

#include "solver/search/nb-space.h"

enum { NB_MEMO_WAYS = 4, NB_MEMO_MAX_BUCKETS = 1 << 19 };

/* A set's least total is at least @total, or just that when @exact. 0 says nothing. */
typedef struct {
    guint32 total : 24;
    guint32 reach : 7;
    guint32 exact : 1;
} NbBound;

typedef struct {
    guint64 check;
    guint32 slot;
    NbBound bound;
} NbMemoEntry;

typedef struct {
    NbMemoEntry entries[NB_MEMO_WAYS];
} NbMemoBucket;

typedef struct {
    guint bucket_count;
    guint max_buckets;
    guint additions;
    NbMemoBucket buckets[NB_MEMO_MAX_BUCKETS];
} NbMemo;

/* @self must be zeroed. */
void nb_memo_init(NbMemo *self, guint max_buckets);

NbBound nb_memo_recall(NbMemo *self, NbKey key);

/* A full bucket forgets its lowest total, which is the cheapest to work out again. */
void nb_memo_remember(NbMemo *self, NbKey key, NbBound bound);
