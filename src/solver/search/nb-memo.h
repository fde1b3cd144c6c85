/* What the search knows about the sets it has met, in a table of bounded size. The table grows a
 * bucket at a time (linear hashing): a small search touches little memory, and none ever pauses.
 *
 * Threads share it without a lock. A race can lose an entry, but never makes a false one. */
#pragma once

#include "solver/search/nb-space.h"

enum { NB_MEMO_WAYS = 4, NB_MEMO_BUCKET_BYTES = 64, NB_MEMO_USUAL_BUCKETS = 1 << 19 };

/* A set's least total is at least @total, or just that when @exact. 0 says nothing. */
typedef struct {
    guint32 total : 24;
    guint32 reach : 7;
    guint32 exact : 1;
} NbBound;

typedef struct NbMemoBucket NbMemoBucket;

typedef struct {
    _Atomic guint bucket_count;
    guint max_buckets;
    NbMemoBucket *buckets;
} NbMemo;

gsize nb_memo_count_bytes(guint max_buckets);

/* @memory has so many bytes, all zero, and stays the caller's. */
void nb_memo_init(NbMemo *self, char *memory, guint max_buckets);

NbBound nb_memo_recall(const NbMemo *self, NbKey key);

/* Keeps the stronger of two bounds. A full bucket forgets its lowest total, which is the cheapest
 * to work out again. */
void nb_memo_remember(NbMemo *self, NbKey key, NbBound bound);
