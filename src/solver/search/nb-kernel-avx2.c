#include "solver/search/nb-kernel.h"

#if defined(__x86_64__)

#include <immintrin.h>

#define AVX2 __attribute__((target("avx2,popcnt")))

/* A caller passes @places as a constant, so that the loops unroll and their vectors stay in
 * registers. Three digits are handled as four, one of which never matches. */
#define AVX2_INLINE AVX2 static inline __attribute__((always_inline))
#define UNROLLED _Pragma("GCC unroll 8")

typedef __m256i Vector;

enum { FEW_PLACES = 4, PLANE_COUNT = 3 };

AVX2_INLINE Vector load(const void *bytes)
{
    return _mm256_loadu_si256(bytes);
}

AVX2_INLINE Vector fill(guint byte)
{
    return _mm256_set1_epi8((char)byte);
}

/* Looks each byte of @indices up in the 16 bytes at @table. */
AVX2_INLINE Vector look_up(const void *table, Vector indices)
{
    return _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(_mm_loadu_si128(table)), indices);
}

AVX2 static void judge(const NbSpace *space, NbSet set, NbIndex guess, guint8 *answers)
{
    static const guint8 first_answers[] = {0, 1, 3, 6, 10, 15};
    const NbTraits thrown = space->traits[guess];
    const guint8 *matches = space->matches[thrown.family];

    for (guint i = 0; i < set.size; i++) {
        const NbTraits *secret = &space->traits[set.members[i]];

        answers[i] = (guint8)(first_answers[matches[secret->family]] +
                              __builtin_popcountll(secret->placed & thrown.placed));
    }
}

AVX2_INLINE Vector sum_ceilings(const Vector *counts, guint length, guint places)
{
    Vector sum = _mm256_setzero_si256();

    UNROLLED
    for (guint matches = 0; matches <= places; matches++) {
        sum =
            _mm256_add_epi8(sum, _mm256_min_epu8(counts[matches], fill(MIN(matches + 1, length))));
        if (matches == length) {
            sum = _mm256_add_epi8(sum, _mm256_min_epu8(counts[matches], fill(1)));
        }
    }
    return sum;
}

AVX2_INLINE Vector find_32_ceilings(const NbSpace *space, NbSet set, guint first, guint places)
{
    Vector counts[NB_MAX_LENGTH + 1] = {0};

    for (guint i = 0; i < set.size; i++) {
        const Vector shared = load(&space->matches[space->traits[set.members[i]].family][first]);

        UNROLLED
        for (guint matches = 0; matches <= places; matches++) {
            counts[matches] =
                _mm256_subs_epi8(counts[matches], _mm256_cmpeq_epi8(shared, fill(matches)));
        }
    }
    return sum_ceilings(counts, space->length, places);
}

AVX2 static void find_ceilings(const NbSpace *space, NbSet set, NbCeilings *ceilings)
{
    for (guint first = 0; first < space->family_count; first += sizeof(Vector)) {
        Vector *out = (Vector *)&ceilings->of_family[first];

        if (space->length <= FEW_PLACES) {
            _mm256_storeu_si256(out, find_32_ceilings(space, set, first, FEW_PLACES));
        } else {
            _mm256_storeu_si256(out, find_32_ceilings(space, set, first, NB_MAX_LENGTH));
        }
    }
}

AVX2 static guint32 select_families(const NbCeilings *ceilings, guint first, guint ceiling)
{
    return (guint32)_mm256_movemask_epi8(
        _mm256_cmpeq_epi8(load(&ceilings->of_family[first]), fill(ceiling)));
}

/* The answer that one secret gives to each guess of a block. */
AVX2_INLINE Vector judge_block(const NbBlock *block, const NbTraits *secret, const guint8 *matches,
                               guint places)
{
    static const guint32 first_answers[] = {0,          0x01010101, 0x03030303,
                                            0x06060606, 0x0A0A0A0A, 0x0F0F0F0F};
    Vector answers = _mm256_set1_epi32((int)first_answers[matches[secret->family]]);

    UNROLLED
    for (guint place = 0; place < places; place++) {
        const Vector digit = _mm256_set1_epi32((int)secret->spread[place]);

        answers = _mm256_sub_epi8(answers, _mm256_cmpeq_epi8(load(block->digits[place]), digit));
    }
    return answers;
}

AVX2_INLINE Vector count_bits(Vector bytes)
{
    static const guint8 bits[16] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
    const Vector low = _mm256_and_si256(bytes, fill(15));
    const Vector high = _mm256_and_si256(_mm256_srli_epi16(bytes, 4), fill(15));

    return _mm256_add_epi8(look_up(bits, low), look_up(bits, high));
}

AVX2_INLINE guint find_highest(Vector bytes)
{
    const __m128i half =
        _mm_max_epu8(_mm256_castsi256_si128(bytes), _mm256_extracti128_si256(bytes, 1));
    const __m128i flipped = _mm_xor_si128(half, _mm_set1_epi8(-1));
    const __m128i words = _mm_min_epu8(flipped, _mm_srli_epi16(flipped, 8));

    return (guint8)~_mm_cvtsi128_si32(_mm_minpos_epu16(words));
}

/* An answer's bit, eight answers to a plane. No guess has all digits but one in place and that one
 * misplaced, so the win takes that answer's bit as its second. */
static const guint8 answer_bits[NB_MAX_LENGTH + 1][PLANE_COUNT][16] = {
    [3] = {{1, 2, 4, 8, 16, 32, 64, 128}, {[9] = 3}},
    [4] = {{1, 2, 4, 8, 16, 32, 64, 128}, {[8] = 1, 2, 4, 8, 16, 0, 96}},
    [5] = {{1, 2, 4, 8, 16, 32, 64, 128}, {[8] = 1, 2, 4, 8, 16, 32, 64, 128}, {1, 2, 4, 0, 24}},
};

AVX2_INLINE void mark_answers(Vector *seen, Vector answers, guint length, guint places)
{
    Vector low = answers;

    /* A shuffle gives 0 for an index with its top bit set, and else reads four bits of it. */
    if (places > FEW_PLACES) {
        low = _mm256_add_epi8(answers, fill(0x70));
        seen[2] |= look_up(answer_bits[length][2], _mm256_sub_epi8(answers, fill(16)));
    }
    seen[0] |= look_up(answer_bits[length][0], low);
    seen[1] |= look_up(answer_bits[length][1], low);
}

AVX2_INLINE guint find_reach_with(const NbSpace *space, NbSet set, guint block, guint places)
{
    const guint8 *matches = space->matches[space->traits[(gsize)block * space->lanes].family];
    Vector seen[PLANE_COUNT] = {0};
    Vector reaches = _mm256_setzero_si256();

    for (guint i = 0; i < set.size; i++) {
        const NbTraits *secret = &space->traits[set.members[i]];

        mark_answers(seen, judge_block(&space->blocks[block], secret, matches, places),
                     space->length, places);
    }
    UNROLLED
    for (guint plane = 0; plane < PLANE_COUNT; plane++) {
        reaches = _mm256_add_epi8(reaches, count_bits(seen[plane]));
    }
    return find_highest(reaches);
}

AVX2 static guint find_reach(const NbSpace *space, NbSet set, guint block)
{
    if (space->length <= FEW_PLACES) {
        return find_reach_with(space, set, block, FEW_PLACES);
    }
    return find_reach_with(space, set, block, NB_MAX_LENGTH);
}

/* The answers of as many secrets as a byte can count. */
typedef struct {
    Vector answers[G_MAXUINT8];
    guint count;
} Batch;

AVX2_INLINE void judge_batch(const NbSpace *space, NbSet set, guint block, Batch *batch,
                             guint places)
{
    const guint8 *matches = space->matches[space->traits[(gsize)block * space->lanes].family];
    const NbBlock guesses = space->blocks[block];

    batch->count = set.size;
    for (guint i = 0; i < set.size; i++) {
        batch->answers[i] = judge_block(&guesses, &space->traits[set.members[i]], matches, places);
    }
}

AVX2_INLINE void add_sizes(guint16 *sizes, Vector counts)
{
    const Vector low = _mm256_cvtepu8_epi16(_mm256_castsi256_si128(counts));
    const Vector high = _mm256_cvtepu8_epi16(_mm256_extracti128_si256(counts, 1));

    _mm256_storeu_si256((Vector *)sizes, _mm256_add_epi16(load(sizes), low));
    _mm256_storeu_si256((Vector *)sizes + 1, _mm256_add_epi16(load(sizes + 16), high));
}

/* As many answers are counted in one pass as the registers hold. */
enum { PASS_ANSWERS = 7 };

AVX2_INLINE void count_answers(const Batch *batch, guint first, NbTally *tally)
{
    Vector counts[PASS_ANSWERS] = {0};

    for (guint i = 0; i < batch->count; i++) {
        UNROLLED
        for (guint k = 0; k < PASS_ANSWERS; k++) {
            counts[k] =
                _mm256_sub_epi8(counts[k], _mm256_cmpeq_epi8(batch->answers[i], fill(first + k)));
        }
    }
    UNROLLED
    for (guint k = 0; k < PASS_ANSWERS; k++) {
        add_sizes(tally->sizes[first + k], counts[k]);
    }
}

AVX2_INLINE void tally_batch(const NbSpace *space, NbSet set, guint block, NbTally *tally)
{
    Batch batch;

    if (space->length <= FEW_PLACES) {
        judge_batch(space, set, block, &batch, FEW_PLACES);
    } else {
        judge_batch(space, set, block, &batch, NB_MAX_LENGTH);
    }
    for (guint first = 0; first < nb_space_win(space); first += PASS_ANSWERS) {
        count_answers(&batch, first, tally);
    }
}

AVX2_INLINE void sum_floors(NbTally *tally, guint first_lane, NbFloor floor, guint win)
{
    Vector sum = _mm256_setzero_si256();

    for (guint answer = 0; answer < win; answer++) {
        const Vector sizes = load(&tally->sizes[answer][first_lane]);

        sum = _mm256_adds_epu16(sum, sizes);
        UNROLLED
        for (guint step = 0; step < NB_FLOOR_STEPS; step++) {
            sum = _mm256_adds_epu16(
                sum, _mm256_subs_epu16(sizes, _mm256_set1_epi16((short)floor.found[step])));
        }
    }
    _mm256_storeu_si256((Vector *)&tally->floors[first_lane], sum);
}

AVX2 static void tally_block(const NbSpace *space, NbSet set, guint block, NbFloor floor,
                             NbTally *tally)
{
    memset(tally->sizes, 0, sizeof(tally->sizes));
    for (guint done = 0; done < set.size; done += G_MAXUINT8) {
        tally_batch(space, (NbSet){set.members + done, MIN(set.size - done, G_MAXUINT8)}, block,
                    tally);
    }
    sum_floors(tally, 0, floor, nb_space_win(space));
    sum_floors(tally, NB_BLOCK_LANES / 2, floor, nb_space_win(space));
}

const NbKernel *nb_kernel_avx2(void)
{
    static const NbKernel kernel = {
        "AVX2", judge, find_ceilings, select_families, find_reach, tally_block,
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
