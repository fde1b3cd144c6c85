#include "solver/search/nb-memo.h"

#include <stdatomic.h>

enum { FIRST_BUCKETS = 256 };

typedef struct {
    guint32 slot;
    NbBound bound;
} Fields;

typedef union {
    Fields fields;
    guint64 word;
} Content;

typedef struct {
    guint64 check;
    Content content;
} Entry;

/* The check is stored XORed with the content, so the halves of two writes match no key. */
typedef struct {
    _Atomic guint64 seal;
    _Atomic guint64 content;
} Way;

struct NbMemoBucket {
    Way ways[NB_MEMO_WAYS];
};

G_STATIC_ASSERT(sizeof(Fields) == sizeof(guint64) && sizeof(NbMemoBucket) == NB_MEMO_BUCKET_BYTES);

/* A spare bucket lets each start on a cache line. */
gsize nb_memo_count_bytes(guint max_buckets)
{
    return ((gsize)max_buckets + 1) * sizeof(NbMemoBucket);
}

void nb_memo_init(NbMemo *self, char *memory, guint max_buckets)
{
    atomic_init(&self->bucket_count, MIN(FIRST_BUCKETS, max_buckets));
    self->max_buckets = max_buckets;
    self->buckets = (NbMemoBucket *)(memory + -(guintptr)memory % sizeof(NbMemoBucket));
}

static Entry read_way(const Way *way)
{
    const guint64 content = atomic_load_explicit(&way->content, memory_order_relaxed);

    return (Entry){atomic_load_explicit(&way->seal, memory_order_relaxed) ^ content,
                   {.word = content}};
}

static void write_way(Way *way, Entry entry)
{
    atomic_store_explicit(&way->content, entry.content.word, memory_order_relaxed);
    atomic_store_explicit(&way->seal, entry.check ^ entry.content.word, memory_order_relaxed);
}

static gboolean has_key(Entry entry, NbKey key)
{
    return entry.check == key.check && entry.content.fields.slot == (guint32)key.slot;
}

static guint round_down_to_power_of_two(guint number)
{
    return 1U << (31 - __builtin_clz(number));
}

static NbMemoBucket *find_bucket(const NbMemo *self, NbKey key)
{
    const guint count = atomic_load_explicit(&self->bucket_count, memory_order_relaxed);
    const guint half = round_down_to_power_of_two(count);
    const guint index = (guint32)key.slot & (2 * half - 1);

    return &self->buckets[index - half * (index >= count)];
}

static void fill_new_bucket(NbMemo *self, guint index)
{
    const guint half = round_down_to_power_of_two(index);
    Way *old = self->buckets[index - half].ways;

    for (guint i = 0; i < NB_MEMO_WAYS; i++) {
        const Entry entry = read_way(&old[i]);

        if (entry.content.fields.slot & half) {
            write_way(&self->buckets[index].ways[i], entry);
            write_way(&old[i], (Entry){0});
        }
    }
}

static void grow(NbMemo *self)
{
    guint count = atomic_load_explicit(&self->bucket_count, memory_order_relaxed);

    if (count < self->max_buckets &&
        atomic_compare_exchange_strong(&self->bucket_count, &count, count + 1)) {
        fill_new_bucket(self, count);
    }
}

static Way *find_cheapest(NbMemoBucket *bucket)
{
    Way *cheapest = &bucket->ways[0];

    for (guint i = 1; i < NB_MEMO_WAYS; i++) {
        if (read_way(&bucket->ways[i]).content.fields.bound.total <
            read_way(cheapest).content.fields.bound.total) {
            cheapest = &bucket->ways[i];
        }
    }
    return cheapest;
}

NbBound nb_memo_recall(const NbMemo *self, NbKey key)
{
    const NbMemoBucket *bucket = find_bucket(self, key);

    for (guint i = 0; i < NB_MEMO_WAYS; i++) {
        const Entry entry = read_way(&bucket->ways[i]);

        if (has_key(entry, key)) {
            return entry.content.fields.bound;
        }
    }
    return (NbBound){0};
}

static void strengthen(Way *way, NbBound known, Entry entry)
{
    const NbBound bound = entry.content.fields.bound;

    if (bound.exact || (!known.exact && bound.total > known.total)) {
        write_way(way, entry);
    }
}

/* Every second new entry adds a bucket. A spare bit of the key says which, so that the threads
 * need no common counter. */
void nb_memo_remember(NbMemo *self, NbKey key, NbBound bound)
{
    const Entry entry = {key.check, {.fields = {(guint32)key.slot, bound}}};
    NbMemoBucket *bucket = find_bucket(self, key);

    for (guint i = 0; i < NB_MEMO_WAYS; i++) {
        const Entry known = read_way(&bucket->ways[i]);

        if (has_key(known, key)) {
            strengthen(&bucket->ways[i], known.content.fields.bound, entry);
            return;
        }
    }
    write_way(find_cheapest(bucket), entry);
    if (key.slot >> 63) {
        grow(self);
    }
}
