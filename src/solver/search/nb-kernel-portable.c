#include "solver/search/nb-kernel.h"

/* The loops over lanes and families have fixed lengths, so that a compiler can use whatever vectors
 * the machine is sure to have. */

typedef struct {
    guint8 of_lane[NB_BLOCK_LANES];
} Strikes;

static guint8 count_matches(const NbSpace *space, const NbTraits *secret, guint block)
{
    return space->matches[block / space->blocks_per_family][secret->family];
}

static inline Strikes count_strikes(const NbBlock *block, const NbTraits *secret)
{
    Strikes strikes = {0};

    for (guint place = 0; place < NB_MAX_LENGTH; place++) {
        for (guint lane = 0; lane < NB_BLOCK_LANES; lane++) {
            const guint8 struck = block->digits[place][lane] == (guint8)secret->spread[place];

            strikes.of_lane[lane] += struck;
        }
    }
    return strikes;
}

static void judge(const NbSpace *space, NbSet set, NbIndex guess, guint8 *answers)
{
    const NbTraits *thrown = &space->traits[guess];

    for (guint i = 0; i < set.size; i++) {
        const NbTraits *secret = &space->traits[set.members[i]];
        const guint strikes = (guint)__builtin_popcountll(secret->placed & thrown->placed);

        answers[i] = (guint8)nb_answer_of(space->matches[thrown->family][secret->family], strikes);
    }
}

static void count_sharers(const NbSpace *space, const NbGroups *groups, guint8 matches,
                          guint8 *sharers)
{
    guint8 counts[NB_MAX_FAMILIES] = {0};

    for (guint i = 0; i < groups->count; i++) {
        const guint8 *row = space->matches[groups->items[i].family];
        const guint8 size = groups->items[i].size;

        for (guint family = 0; family < NB_MAX_FAMILIES; family++) {
            const guint8 added = size & (guint8) - (row[family] == matches);
            const guint8 room = (guint8)~counts[family];

            counts[family] += MIN(added, room);
        }
    }
    memcpy(sharers, counts, sizeof(counts));
}

static guint find_highest_ceiling(const NbCensus *census)
{
    guint8 highest = 0;

    for (guint family = 0; family < NB_MAX_FAMILIES; family++) {
        highest = MAX(highest, census->ceilings[family]);
    }
    return highest;
}

static void raise_ceilings(guint8 *restrict ceilings, const guint8 *restrict sharers,
                           guint8 answers)
{
    for (guint family = 0; family < NB_MAX_FAMILIES; family++) {
        ceilings[family] += MIN(sharers[family], answers);
    }
}

/* With every digit matched, one count of strikes cannot occur, and the win counts twice. */
static guint take_census(const NbSpace *space, const NbGroups *groups, NbCensus *census)
{
    memset(census->ceilings, 0, sizeof(census->ceilings));
    for (guint matches = 0; matches <= space->length; matches++) {
        count_sharers(space, groups, (guint8)matches, census->sharers[matches]);
        raise_ceilings(census->ceilings, census->sharers[matches],
                       (guint8)MIN(matches + 1, space->length));
    }
    raise_ceilings(census->ceilings, census->sharers[space->length], 1);
    return find_highest_ceiling(census);
}

static guint32 select_families(const NbCensus *census, guint first, guint ceiling)
{
    guint32 selected = 0;

    for (guint i = 0; i < 32; i++) {
        selected |= (guint32)(census->ceilings[first + i] == ceiling) << i;
    }
    return selected;
}

static inline void count_answers(Strikes strikes, guint8 matches, NbTally *tally)
{
    for (guint8 struck = 0; struck <= matches; struck++) {
        guint16 *sizes = tally->sizes[nb_answer_of(matches, struck)];

        for (guint lane = 0; lane < NB_BLOCK_LANES; lane++) {
            sizes[lane] = (guint16)(sizes[lane] + (strikes.of_lane[lane] == struck));
        }
    }
}

static void count_sizes(const NbSpace *space, NbSet set, guint block, NbTally *tally)
{
    for (guint i = 0; i < set.size; i++) {
        const NbTraits *secret = &space->traits[set.members[i]];

        count_answers(count_strikes(&space->blocks[block], secret),
                      count_matches(space, secret, block), tally);
    }
}

static guint find_highest(const guint16 *of_lane)
{
    guint16 highest = 0;

    for (guint lane = 0; lane < NB_BLOCK_LANES; lane++) {
        highest = MAX(highest, of_lane[lane]);
    }
    return highest;
}

static guint find_block_reach(const NbSpace *space, NbSet set, guint block)
{
    const guint win = nb_space_win(space);
    guint16 reaches[NB_BLOCK_LANES];
    NbTally tally = {0};

    count_sizes(space, set, block, &tally);
    memcpy(reaches, tally.sizes[win], sizeof(reaches));
    for (guint answer = 0; answer <= win; answer++) {
        for (guint lane = 0; lane < NB_BLOCK_LANES; lane++) {
            reaches[lane] = (guint16)(reaches[lane] + (tally.sizes[answer][lane] > 0));
        }
    }
    return find_highest(reaches);
}

static guint find_reach(const NbSpace *space, NbSet set, guint family)
{
    guint highest = 0;

    for (guint i = 0; i < space->blocks_per_family; i++) {
        const guint reach = find_block_reach(space, set, family * space->blocks_per_family + i);

        highest = MAX(highest, reach);
    }
    return highest;
}

static void add_floors(guint *restrict floors, const guint16 *restrict sizes, NbFloor floor)
{
    for (guint lane = 0; lane < NB_BLOCK_LANES; lane++) {
        floors[lane] += nb_floor_total(&floor, sizes[lane]);
    }
}

static void tally_block(const NbSpace *space, const NbTiers *tiers, guint block, NbTally *tally)
{
    guint floors[NB_BLOCK_LANES] = {0};

    memset(tally->sizes, 0, sizeof(tally->sizes));
    for (guint matches = 0; matches <= space->length; matches++) {
        count_sizes(space, tiers->sets[matches], block, tally);
        for (guint struck = 0;
             struck < MIN(matches + 1, space->length) && tiers->sets[matches].size > 0; struck++) {
            add_floors(floors, tally->sizes[nb_answer_of(matches, struck)], tiers->floors[matches]);
        }
    }
    for (guint lane = 0; lane < NB_BLOCK_LANES; lane++) {
        tally->floors[lane] = (guint16)MIN(floors[lane], G_MAXUINT16);
    }
}

const NbKernel *nb_kernel_portable(void)
{
    static const NbKernel kernel = {
        "portable", judge, take_census, select_families, find_reach, tally_block,
    };

    return &kernel;
}

const NbKernel *nb_kernel_fastest(void)
{
    const NbKernel *vector = nb_kernel_avx2();

    if (vector != NULL) {
        return vector;
    }
    return nb_kernel_portable();
}
