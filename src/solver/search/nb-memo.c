#include "solver/search/nb-memo.h"

enum { FIRST_BUCKETS = 256, ADDITIONS_PER_BUCKET = 2 };

void nb_memo_init(NbMemo *self, guint max_buckets)
{
    self->bucket_count = MIN(FIRST_BUCKETS, max_buckets);
    self->max_buckets = max_buckets;
}

static guint round_down_to_power_of_two(guint number)
{
    return 1U << (31 - __builtin_clz(number));
}

static NbMemoBucket *find_bucket(NbMemo *self, guint32 slot)
{
    const guint half = round_down_to_power_of_two(self->bucket_count);
    const guint index = slot & (2 * half - 1);

    return &self->buckets[index - half * (index >= self->bucket_count)];
}

static void split_bucket(NbMemo *self)
{
    const guint half = round_down_to_power_of_two(self->bucket_count);
    NbMemoEntry *old = self->buckets[self->bucket_count - half].entries;
    NbMemoEntry *fresh = self->buckets[self->bucket_count++].entries;

    for (guint way = 0; way < NB_MEMO_WAYS; way++) {
        if (old[way].slot & half) {
            fresh[way] = old[way];
            old[way] = (NbMemoEntry){0};
        }
    }
}

static NbMemoEntry *find_entry(NbMemoBucket *bucket, NbKey key)
{
    for (guint way = 0; way < NB_MEMO_WAYS; way++) {
        NbMemoEntry *entry = &bucket->entries[way];

        if (entry->check == key.check && entry->slot == (guint32)key.slot) {
            return entry;
        }
    }
    return NULL;
}

static NbMemoEntry *find_cheapest(NbMemoBucket *bucket)
{
    NbMemoEntry *cheapest = &bucket->entries[0];

    for (guint way = 1; way < NB_MEMO_WAYS; way++) {
        if (bucket->entries[way].bound.total < cheapest->bound.total) {
            cheapest = &bucket->entries[way];
        }
    }
    return cheapest;
}

NbBound nb_memo_recall(NbMemo *self, NbKey key)
{
    const NbMemoEntry *entry = find_entry(find_bucket(self, (guint32)key.slot), key);

    if (entry == NULL) {
        return (NbBound){0};
    }
    return entry->bound;
}

void nb_memo_remember(NbMemo *self, NbKey key, NbBound bound)
{
    NbMemoBucket *bucket = find_bucket(self, (guint32)key.slot);
    NbMemoEntry *entry = find_entry(bucket, key);

    if (entry != NULL) {
        entry->bound = bound;
        return;
    }
    *find_cheapest(bucket) = (NbMemoEntry){key.check, (guint32)key.slot, bound};
    if (++self->additions % ADDITIONS_PER_BUCKET == 0 && self->bucket_count < self->max_buckets) {
        split_bucket(self);
    }
}
