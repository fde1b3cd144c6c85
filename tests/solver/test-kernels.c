/* Each inner loop against nb_code_judge(), so all kernels also agree with one another. */
#include "solver/nb-mapping.h"
#include "solver/search/nb-reach.h"
#include "solver/search/nb-shape.h"
#include "solver/search/nb-tiers.h"
#include "support/games.h"

enum { SAMPLES = 4, MAX_SCANNED_SIZE = 20 };

typedef void (*Check)(NbSearchContext *context, NbSet set, GRand *rand);

typedef struct {
    guint of_answer[NB_MAX_ANSWERS];
} Sizes;

static guint draw(GRand *rand, guint count)
{
    return (guint)g_rand_int_range(rand, 0, (gint32)count);
}

static guint answer(const NbSpace *space, guint secret, guint guess)
{
    const NbResult result = nb_code_judge(space->codes[secret], space->codes[guess]);

    return nb_answer_of(result.strikes + result.balls, result.strikes);
}

static Sizes count_sizes(const NbSpace *space, NbSet set, guint guess)
{
    Sizes sizes = {0};

    for (guint i = 0; i < set.size; i++) {
        sizes.of_answer[answer(space, set.members[i], guess)]++;
    }
    return sizes;
}

static guint count_reach(const NbSpace *space, NbSet set, guint guess)
{
    const Sizes sizes = count_sizes(space, set, guess);
    guint reach = sizes.of_answer[nb_space_win(space)];

    for (guint i = 0; i < NB_MAX_ANSWERS; i++) {
        reach += sizes.of_answer[i] > 0;
    }
    return reach;
}

static void check_judge(NbSearchContext *context, NbSet set, GRand *rand)
{
    const NbIndex guess = (NbIndex)draw(rand, context->space->code_count);
    g_autofree guint8 *answers = g_new(guint8, set.size);

    context->kernel->judge(context->space, set, guess, answers);
    for (guint i = 0; i < set.size; i++) {
        g_assert_cmpuint(answers[i], ==, answer(context->space, set.members[i], guess));
    }
}

static guint count_sharers(const NbSpace *space, NbSet set, guint family, guint matches)
{
    guint sharers = 0;

    for (guint i = 0; i < set.size; i++) {
        const guint mask = nb_code_digit_mask(space->codes[set.members[i]]);

        sharers += (guint)__builtin_popcount(mask & space->family_masks[family]) == matches;
    }
    return MIN(sharers, G_MAXUINT8);
}

static void check_census(NbSearchContext *context, NbSet set, GRand *rand)
{
    const guint family = draw(rand, context->space->family_count);
    NbCensus census;
    NbCensus portable;
    NbGroups groups;

    nb_groups_init(&groups, context->space, set);
    g_assert_cmpuint(context->kernel->take_census(context->space, &groups, &census), ==,
                     nb_kernel_portable()->take_census(context->space, &groups, &portable));
    for (guint matches = 0; matches <= context->space->length; matches++) {
        g_assert_cmpuint(census.sharers[matches][family], ==,
                         count_sharers(context->space, set, family, matches));
    }
    g_assert_cmpmem(census.ceilings, context->space->family_count, portable.ceilings,
                    context->space->family_count);
    for (guint ceiling = 0; ceiling <= NB_MAX_ANSWERS; ceiling++) {
        const guint32 selected = context->kernel->select_families(&census, family & ~31U, ceiling);

        g_assert_cmpuint(selected >> family % 32 & 1, ==, census.ceilings[family] == ceiling);
    }
}

static void check_family_reach(NbSearchContext *context, NbSet set, GRand *rand)
{
    const guint family = draw(rand, context->space->family_count);
    const guint family_size = context->space->code_count / context->space->family_count;
    guint highest = 0;
    NbCensus census;
    NbGroups groups;

    for (guint i = 0; i < family_size; i++) {
        const guint reach = count_reach(context->space, set, family * family_size + i);

        highest = MAX(highest, reach);
    }
    nb_groups_init(&groups, context->space, set);
    g_assert_cmpuint(context->kernel->take_census(context->space, &groups, &census), >=, highest);
    g_assert_cmpuint(context->kernel->find_reach(context->space, set, family), ==, highest);
    g_assert_cmpuint(census.ceilings[family], >=, highest);
}

/* A larger set soon draws every answer, which leaves nothing to scan for. */
static void check_set_reach(NbSearchContext *context, NbSet whole, GRand *rand G_GNUC_UNUSED)
{
    const NbSet set = {whole.members, MIN(whole.size, MAX_SCANNED_SIZE)};
    guint highest = 0;

    for (guint family = 0; family < context->space->family_count; family++) {
        const guint reach = nb_kernel_fastest()->find_reach(context->space, set, family);

        highest = MAX(highest, reach);
    }
    g_assert_cmpuint(nb_reach_find(context, set), ==, highest);
}

static guint count_matches(guint answer)
{
    guint matches = 0;

    while (nb_answer_of(matches + 1, 0) <= answer) {
        matches++;
    }
    return matches;
}

static void check_lane(const NbTally *tally, guint lane, Sizes sizes, const NbTiers *tiers,
                       guint win)
{
    guint total = 0;

    for (guint i = 0; i < win; i++) {
        g_assert_cmpuint(tally->sizes[i][lane], ==, sizes.of_answer[i]);
        total += nb_floor_total(&tiers->floors[count_matches(i)], sizes.of_answer[i]);
    }
    g_assert_cmpuint(tally->floors[lane], ==, MIN(total, G_MAXUINT16));
}

static NbTierReaches draw_reaches(const NbSpace *space, GRand *rand)
{
    NbTierReaches reaches;

    for (guint tier = 0; tier <= NB_MAX_LENGTH; tier++) {
        reaches.of_tier[tier] = (guint8)(2 + draw(rand, nb_space_win(space)));
    }
    return reaches;
}

static void check_tally(NbSearchContext *context, NbSet set, GRand *rand)
{
    const NbSpace *space = context->space;
    const guint block = draw(rand, space->code_count / space->lanes);
    const NbTierReaches reaches = draw_reaches(space, rand);
    NbTierMaker maker;
    NbTiers tiers;
    NbTally tally;

    nb_tier_maker_init(&maker, context, set, NB_MAX_ANSWERS + 1);
    tiers = nb_tier_maker_divide(&maker, block / space->blocks_per_family, &reaches);
    context->kernel->tally(space, &tiers, block, &tally);
    for (guint lane = 0; lane < space->lanes; lane++) {
        check_lane(&tally, lane, count_sizes(space, set, block * space->lanes + lane), &tiers,
                   nb_space_win(space));
    }
    nb_tier_maker_clear(&maker);
}

/* Every guess of the family must meet the budget that its own floor just allows. */
static void check_tiers(NbSearchContext *context, NbSet set, GRand *rand)
{
    const guint block = draw(rand, context->space->code_count / context->space->lanes);
    const guint family = block / context->space->blocks_per_family;
    NbTierReaches reaches;
    NbTierMaker maker;
    NbTiers tiers;
    NbTally tally;

    nb_tier_maker_init(&maker, context, set, nb_reach_find(context, set));
    g_assert_true(nb_tier_maker_bound(&maker, family, G_MAXUINT, &reaches));
    tiers = nb_tier_maker_divide(&maker, family, &reaches);
    for (guint tier = 0; tier <= context->space->length; tier++) {
        g_assert_cmpuint(reaches.of_tier[tier], >=, nb_reach_find(context, tiers.sets[tier]));
    }
    context->kernel->tally(context->space, &tiers, block, &tally);
    for (guint lane = 0; lane < context->space->lanes && tally.floors[lane] < G_MAXUINT16; lane++) {
        g_assert_true(
            nb_tier_maker_bound(&maker, family, set.size + tally.floors[lane] + 1, &reaches));
    }
    nb_tier_maker_clear(&maker);
}

/* A random set of a middling size has no symmetry to leave its form in doubt. */
static void check_shape(NbSearchContext *context, NbSet set, GRand *rand)
{
    const NbSpace *space = context->space;
    const NbMapping mapping =
        nb_mapping_draw((NbRules){space->length, space->family_masks[0] & 1}, rand);
    g_autofree NbIndex *images = g_new(NbIndex, set.size);
    const guint64 key = nb_shape_find_key(space, set).check;

    for (guint i = 0; i < set.size; i++) {
        const NbCode image = nb_mapping_apply(&mapping, &space->codes[set.members[i]]);

        images[i] = nb_space_find(space, &image);
    }
    g_assert_cmpuint(nb_shape_find_key(space, (NbSet){images, set.size - 1}).check, !=, key);
    if (set.size >= 70 && set.size <= 256) {
        g_assert_cmpuint(nb_shape_find_key(space, (NbSet){images, set.size}).check, ==, key);
    }
}

static void check_random_set(Check check, NbSearchContext *context, guint size, GRand *rand)
{
    g_autofree NbIndex *members = g_new(NbIndex, size);
    guint count = 0;

    for (guint code = 0; count < size; code++) {
        if (draw(rand, context->space->code_count - code) < size - count) {
            members[count++] = (NbIndex)code;
        }
    }
    check(context, (NbSet){members, size}, rand);
}

/* The sizes straddle what a byte can count. The whole space overflows a word's sum of floors. */
static void check_kernel(Check check, NbRules rules, const NbKernel *kernel)
{
    static const guint sizes[] = {1, 2, 3, 5, 9, 20, 70, 255, 256, 500};
    g_autoptr(NbSearchContext) context = nb_search_context_new(rules, kernel);
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);

    for (guint i = 0; i < SAMPLES * G_N_ELEMENTS(sizes); i++) {
        check_random_set(check, context, sizes[i / SAMPLES], rand);
    }
    check_random_set(check, context, context->space->code_count, rand);
}

static void test_kernels(gconstpointer check)
{
    for (guint i = 0; i < RULE_SET_COUNT; i++) {
        check_kernel(*(const Check *)check, all_rule_sets[i], nb_kernel_portable());
        check_kernel(*(const Check *)check, all_rule_sets[i], nb_kernel_fastest());
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_message("The fastest kernel here is %s", nb_kernel_fastest()->name);
    g_test_add_data_func("/kernels/judge", &(Check){check_judge}, test_kernels);
    g_test_add_data_func("/kernels/census", &(Check){check_census}, test_kernels);
    g_test_add_data_func("/kernels/family-reach", &(Check){check_family_reach}, test_kernels);
    g_test_add_data_func("/kernels/set-reach", &(Check){check_set_reach}, test_kernels);
    g_test_add_data_func("/kernels/tally", &(Check){check_tally}, test_kernels);
    g_test_add_data_func("/kernels/tiers", &(Check){check_tiers}, test_kernels);
    g_test_add_data_func("/kernels/shape", &(Check){check_shape}, test_kernels);
    return g_test_run();
}
