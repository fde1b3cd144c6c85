#include "solver/search/nb-kernel.h"

#if defined(__x86_64__)

#include <immintrin.h>

#define AVX2 __attribute__((target("avx2,popcnt")))

/* A caller passes @length as a constant, so that the loops unroll and their vectors stay in
 * registers. */
#define AVX2_INLINE AVX2 static inline __attribute__((always_inline))
#define UNROLLED _Pragma("GCC unroll 8")

typedef __m256i Vector;

enum { MAX_FAMILY_BLOCKS = 4 };

static const guint8 first_answers[NB_MAX_LENGTH + 1] = {0, 1, 3, 6, 10, 15};

AVX2_INLINE Vector load(const void *bytes)
{
    return _mm256_loadu_si256(bytes);
}

AVX2_INLINE void store(void *bytes, Vector vector)
{
    _mm256_storeu_si256(bytes, vector);
}

AVX2_INLINE Vector fill(guint byte)
{
    return _mm256_set1_epi8((char)byte);
}

/* Looks each byte of @indices up in the 16 bytes of @table. */
AVX2_INLINE Vector look_up(const guint8 *table, Vector indices)
{
    const __m128i half = _mm_loadu_si128((const __m128i *)table);

    return _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(half), indices);
}

/* A comparison gives -1 where it holds. */
AVX2_INLINE Vector count_equal(Vector counts, Vector a, Vector b)
{
    return _mm256_sub_epi8(counts, _mm256_cmpeq_epi8(a, b));
}

AVX2 static void judge(const NbSpace *space, NbSet set, NbIndex guess, guint8 *answers)
{
    const NbTraits thrown = space->traits[guess];
    const guint8 *matches = space->matches[thrown.family];

    for (guint i = 0; i < set.size; i++) {
        const NbTraits *secret = &space->traits[set.members[i]];

        answers[i] = (guint8)(first_answers[matches[secret->family]] +
                              __builtin_popcountll(secret->placed & thrown.placed));
    }
}

/* There is an instruction only for the lowest of eight words. */
AVX2_INLINE guint find_highest(Vector bytes)
{
    const __m128i half =
        _mm_max_epu8(_mm256_castsi256_si128(bytes), _mm256_extracti128_si256(bytes, 1));
    const __m128i flipped = _mm_xor_si128(half, _mm_set1_epi8(-1));
    const __m128i words = _mm_min_epu8(flipped, _mm_srli_epi16(flipped, 8));

    return (guint8)~_mm_cvtsi128_si32(_mm_minpos_epu16(words));
}

AVX2_INLINE Vector store_census(const Vector *sharers, NbCensus *census, guint first, guint length)
{
    Vector ceilings = _mm256_min_epu8(sharers[length], fill(1));

    UNROLLED
    for (guint matches = 0; matches <= length; matches++) {
        store(&census->sharers[matches][first], sharers[matches]);
        ceilings = _mm256_add_epi8(
            ceilings, _mm256_min_epu8(sharers[matches], fill(MIN(matches + 1, length))));
    }
    store(&census->ceilings[first], ceilings);
    return ceilings;
}

AVX2_INLINE Vector count_sharers(const NbSpace *space, const NbGroups *groups, NbCensus *census,
                                 guint first, guint length)
{
    Vector sharers[] = {fill(0), fill(0), fill(0), fill(0), fill(0), fill(0)};

    for (guint i = 0; i < groups->count; i++) {
        const Vector shared = load(&space->matches[groups->items[i].family][first]);
        const Vector size = fill(groups->items[i].size);

        UNROLLED
        for (guint matches = 0; matches <= length; matches++) {
            sharers[matches] =
                _mm256_adds_epu8(sharers[matches], size & _mm256_cmpeq_epi8(shared, fill(matches)));
        }
    }
    return store_census(sharers, census, first, length);
}

AVX2_INLINE guint take_census_in(const NbSpace *space, const NbGroups *groups, NbCensus *census,
                                 guint length)
{
    Vector highest = fill(0);

    for (guint first = 0; first < space->family_count; first += sizeof(Vector)) {
        highest = _mm256_max_epu8(highest, count_sharers(space, groups, census, first, length));
    }
    return find_highest(highest);
}

/* A spare family shares no digit with any member, so its ceiling is never the highest. */
AVX2 static guint take_census(const NbSpace *space, const NbGroups *groups, NbCensus *census)
{
    if (space->length == 3) {
        return take_census_in(space, groups, census, 3);
    }
    if (space->length == 4) {
        return take_census_in(space, groups, census, 4);
    }
    return take_census_in(space, groups, census, 5);
}

AVX2 static guint32 select_families(const NbCensus *census, guint first, guint ceiling)
{
    return (guint32)_mm256_movemask_epi8(
        _mm256_cmpeq_epi8(load(&census->ceilings[first]), fill(ceiling)));
}

/* The strikes that one secret gives to each guess of a block. */
AVX2_INLINE Vector count_strikes(const NbBlock *block, const NbTraits *secret, guint length)
{
    Vector strikes = fill(0);

    UNROLLED
    for (guint place = 0; place < length; place++) {
        strikes = count_equal(strikes, load(block->digits[place]),
                              _mm256_set1_epi32((int)secret->spread[place]));
    }
    return strikes;
}

AVX2_INLINE Vector count_bits(Vector bytes)
{
    static const guint8 bits[16] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
    const Vector low = _mm256_and_si256(bytes, fill(15));
    const Vector high = _mm256_and_si256(_mm256_srli_epi16(bytes, 4), fill(15));

    return _mm256_add_epi8(look_up(bits, low), look_up(bits, high));
}

/* For the guesses of one block and each number of matches, a bit for each count of strikes met. */
typedef struct {
    Vector strikes[NB_MAX_LENGTH + 1];
} Seen;

AVX2_INLINE Vector count_seen(const Seen *seen, guint length)
{
    Vector reaches = fill(0);

    UNROLLED
    for (guint matches = 0; matches <= length; matches++) {
        reaches = _mm256_add_epi8(reaches, count_bits(seen->strikes[matches]));
    }
    return reaches;
}

AVX2_INLINE guint find_reach_in(const NbSpace *space, NbSet set, gsize family, guint blocks,
                                guint length)
{
    /* The win has two bits. */
    static const guint8 bits[][16] = {[3] = {1, 2, 4, 24}, {1, 2, 4, 8, 48}, {1, 2, 4, 8, 16, 96}};
    Seen seen[MAX_FAMILY_BLOCKS];
    Vector reaches = fill(0);

    UNROLLED
    for (guint block = 0; block < blocks; block++) {
        seen[block] = (Seen){{fill(0), fill(0), fill(0), fill(0), fill(0), fill(0)}};
    }
    for (guint i = 0; i < set.size; i++) {
        const NbTraits *secret = &space->traits[set.members[i]];
        const guint matches = space->matches[family][secret->family];

        UNROLLED
        for (guint block = 0; block < blocks; block++) {
            seen[block].strikes[matches] |=
                look_up(bits[length],
                        count_strikes(&space->blocks[family * blocks + block], secret, length));
        }
    }
    for (guint block = 0; block < blocks; block++) {
        reaches = _mm256_max_epu8(reaches, count_seen(&seen[block], length));
    }
    return find_highest(reaches);
}

AVX2 static guint find_reach(const NbSpace *space, NbSet set, guint family)
{
    if (space->length == 3) {
        return find_reach_in(space, set, family, 1, 3);
    }
    if (space->length == 4) {
        return find_reach_in(space, set, family, 1, 4);
    }
    return find_reach_in(space, set, family, MAX_FAMILY_BLOCKS, 5);
}

/* A word for each guess of a block. */
typedef struct {
    Vector low;
    Vector high;
} Words;

AVX2_INLINE void add_bytes(Words *words, Vector bytes)
{
    words->low = _mm256_add_epi16(words->low, _mm256_cvtepu8_epi16(_mm256_castsi256_si128(bytes)));
    words->high =
        _mm256_add_epi16(words->high, _mm256_cvtepu8_epi16(_mm256_extracti128_si256(bytes, 1)));
}

AVX2_INLINE void store_words(guint16 *of_lane, Words words)
{
    store(of_lane, words.low);
    store(of_lane + NB_BLOCK_LANES / 2, words.high);
}

/* @batch has no more members than a byte can count. */
AVX2_INLINE void tally_batch(const NbSpace *space, NbSet batch, const NbBlock *block, Words *sizes,
                             guint length)
{
    Vector counts[] = {fill(0), fill(0), fill(0), fill(0), fill(0)};

    for (guint i = 0; i < batch.size; i++) {
        const Vector strikes = count_strikes(block, &space->traits[batch.members[i]], length);

        UNROLLED
        for (guint struck = 0; struck < length; struck++) {
            counts[struck] = count_equal(counts[struck], strikes, fill(struck));
        }
    }
    UNROLLED
    for (guint struck = 0; struck < length; struck++) {
        add_bytes(&sizes[struck], counts[struck]);
    }
}

AVX2_INLINE Vector add_floors(Vector sum, Vector sizes, const NbFloor *floor)
{
    UNROLLED
    for (guint step = 0; step < NB_FLOOR_STEPS; step++) {
        sum = _mm256_adds_epu16(
            sum, _mm256_subs_epu16(sizes, _mm256_set1_epi16((short)floor->found[step])));
    }
    return _mm256_adds_epu16(sum, sizes);
}

AVX2_INLINE void tally_tier(const NbSpace *space, NbSet tier, const NbBlock *block, Words *sizes,
                            guint length)
{
    UNROLLED
    for (guint struck = 0; struck < length; struck++) {
        sizes[struck] = (Words){fill(0), fill(0)};
    }
    for (guint done = 0; done < tier.size; done += G_MAXUINT8) {
        tally_batch(space, (NbSet){tier.members + done, MIN(tier.size - done, G_MAXUINT8)}, block,
                    sizes, length);
    }
}

AVX2_INLINE void tally_in(const NbSpace *space, const NbTiers *tiers, const NbBlock *block,
                          NbTally *tally, guint length)
{
    Words floors = {fill(0), fill(0)};
    Words sizes[NB_MAX_LENGTH];

    for (guint matches = 0; matches <= length; matches++) {
        tally_tier(space, tiers->sets[matches], block, sizes, length);
        for (guint struck = 0; struck < MIN(matches + 1, length); struck++) {
            store_words(tally->sizes[first_answers[matches] + struck], sizes[struck]);
            floors.low = add_floors(floors.low, sizes[struck].low, &tiers->floors[matches]);
            floors.high = add_floors(floors.high, sizes[struck].high, &tiers->floors[matches]);
        }
    }
    store_words(tally->floors, floors);
}

AVX2 static void tally_block(const NbSpace *space, const NbTiers *tiers, guint block,
                             NbTally *tally)
{
    if (space->length == 3) {
        tally_in(space, tiers, &space->blocks[block], tally, 3);
    } else if (space->length == 4) {
        tally_in(space, tiers, &space->blocks[block], tally, 4);
    } else {
        tally_in(space, tiers, &space->blocks[block], tally, 5);
    }
}

const NbKernel *nb_kernel_avx2(void)
{
    static const NbKernel kernel = {
        "AVX2", judge, take_census, select_families, find_reach, tally_block,
    };

    if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("popcnt")) {
        return NULL;
    }
    return &kernel;
}

#else

const NbKernel *nb_kernel_avx2(void)
{
    return NULL;
}

#endif
