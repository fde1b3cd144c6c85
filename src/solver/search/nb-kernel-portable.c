#include "solver/search/nb-kernel.h"

/* The loops over lanes and families have fixed lengths, so that a compiler can use whatever vectors
 * the machine is sure to have. */

typedef struct {
    guint8 of_lane[NB_BLOCK_LANES];
} Strikes;

static guint count_matches(const NbSpace *space, const NbTraits *secret, guint block)
{
    return space->matches[block / space->blocks_per_family][secret->family];
}

static inline Strikes count_strikes(const NbBlock *block, const NbTraits *secret)
{
    Strikes strikes = {0};

    for (guint place = 0; place < NB_MAX_LENGTH; place++) {
        for (guint lane = 0; lane < NB_BLOCK_LANES; lane++) {
            strikes.of_lane[lane] += block->digits[place][lane] == (guint8)secret->spread[place];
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

/* Counts, up to @limit, the members that share @matches digits with each family. */
static NbCeilings count_sharers(const NbSpace *space, NbSet set, guint8 matches, guint8 limit)
{
    NbCeilings counts = {0};

    for (guint i = 0; i < set.size; i++) {
        const guint8 *row = space->matches[space->traits[set.members[i]].family];

        for (guint family = 0; family < NB_MAX_FAMILIES; family++) {
            counts.of_family[family] +=
                (row[family] == matches) & (counts.of_family[family] < limit);
        }
    }
    return counts;
}

static void find_ceilings(const NbSpace *space, NbSet set, NbCeilings *ceilings)
{
    NbCeilings sums = count_sharers(space, set, (guint8)space->length, (guint8)space->length);

    for (guint family = 0; family < NB_MAX_FAMILIES; family++) {
        sums.of_family[family] += sums.of_family[family] > 0; /* the win counts twice */
    }
    for (guint8 matches = 0; matches < space->length; matches++) {
        const NbCeilings counts = count_sharers(space, set, matches, matches + 1);

        for (guint family = 0; family < NB_MAX_FAMILIES; family++) {
            sums.of_family[family] += counts.of_family[family];
        }
    }
    *ceilings = sums;
}

static guint32 select_families(const NbCeilings *ceilings, guint first, guint ceiling)
{
    guint32 selected = 0;

    for (guint i = 0; i < 32; i++) {
        selected |= (guint32)(ceilings->of_family[first + i] == ceiling) << i;
    }
    return selected;
}

static inline void count_answers(Strikes strikes, guint matches, NbTally *tally)
{
    for (guint8 struck = 0; struck <= matches; struck++) {
        guint16 *sizes = tally->sizes[nb_answer_of(matches, struck)];

        for (guint lane = 0; lane < NB_BLOCK_LANES; lane++) {
            sizes[lane] += strikes.of_lane[lane] == struck;
        }
    }
}

static void count_sizes(const NbSpace *space, NbSet set, guint block, NbTally *tally)
{
    memset(tally->sizes, 0, sizeof(tally->sizes));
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

static guint find_reach(const NbSpace *space, NbSet set, guint block)
{
    const guint win = nb_space_win(space);
    guint16 reaches[NB_BLOCK_LANES];
    NbTally tally;

    count_sizes(space, set, block, &tally);
    memcpy(reaches, tally.sizes[win], sizeof(reaches));
    for (guint answer = 0; answer <= win; answer++) {
        for (guint lane = 0; lane < NB_BLOCK_LANES; lane++) {
            reaches[lane] += tally.sizes[answer][lane] > 0;
        }
    }
    return find_highest(reaches);
}

static void tally_block(const NbSpace *space, NbSet set, guint block, NbFloor floor, NbTally *tally)
{
    guint floors[NB_BLOCK_LANES] = {0};

    count_sizes(space, set, block, tally);
    for (guint answer = 0; answer < nb_space_win(space); answer++) {
        for (guint lane = 0; lane < NB_BLOCK_LANES; lane++) {
            floors[lane] += nb_floor_total(&floor, tally->sizes[answer][lane]);
        }
    }
    for (guint lane = 0; lane < NB_BLOCK_LANES; lane++) {
        tally->floors[lane] = (guint16)MIN(floors[lane], G_MAXUINT16);
    }
}

const NbKernel *nb_kernel_portable(void)
{
    static const NbKernel kernel = {
        "portable", judge, find_ceilings, select_families, find_reach, tally_block,
    };

    return &kernel;
}
