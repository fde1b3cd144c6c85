#include "modes/practice/nb-skill.h"

#include <math.h>

#define PERIOD_TYPE "(uxxxx)"
#define TREND_TYPE "(ua" PERIOD_TYPE ")"

enum { PARTS_OF_A_GUESS = 1000, MOST_DOUBLINGS = 30 };

NbSkill nb_skill_of_review(const NbReview *review)
{
    double loss = 0;

    for (guint i = 0; i < review->innings->len; i++) {
        const NbInningRating *inning = nb_review_get_inning(review, i);

        if (inning->proven && !nb_inning_rating_is_win(inning)) {
            loss += nb_inning_rating_get_loss(inning);
        }
    }
    return (NbSkill){llround(loss * PARTS_OF_A_GUESS),
                     llround(nb_review_sum_up(review).luck * PARTS_OF_A_GUESS)};
}

/* "solo 3 of 9" */
static char *dup_key(const char *mode, NbRules rules)
{
    return g_strdup_printf("%s %u of %u", mode, rules.length, nb_rules_count_digits(rules));
}

static NbTrend read_trend(const NbProgress *progress, const char *key)
{
    g_autoptr(GVariant) value = nb_progress_dup_variant(progress, NB_SKILL_KEYS, key, TREND_TYPE);
    g_autoptr(GVariantIter) periods = NULL;
    NbTrend trend = {0};
    NbPeriod next = {0};

    if (value == NULL) {
        return trend;
    }
    g_variant_get(value, TREND_TYPE, &trend.doublings, &periods);
    trend.doublings = MIN(trend.doublings, MOST_DOUBLINGS);
    while (trend.count < NB_MAX_PERIODS &&
           g_variant_iter_next(periods, PERIOD_TYPE, &next.games, &next.loss, &next.luck,
                               &next.first_date, &next.last_date) &&
           next.games > 0) {
        trend.periods[trend.count++] = next;
    }
    return trend;
}

static void write_trend(NbProgress *progress, const char *key, const NbTrend *trend)
{
    GVariantBuilder periods;

    g_variant_builder_init(&periods, G_VARIANT_TYPE("a" PERIOD_TYPE));
    for (const NbPeriod *next = trend->periods; next < trend->periods + trend->count; next++) {
        g_variant_builder_add(&periods, PERIOD_TYPE, next->games, next->loss, next->luck,
                              next->first_date, next->last_date);
    }
    nb_progress_set_variant(progress, NB_SKILL_KEYS, key,
                            g_variant_new(TREND_TYPE, trend->doublings, &periods));
}

void nb_skill_add(NbProgress *progress, const NbGameState *game, NbSkill skill)
{
    const gint64 date = g_date_time_to_unix(game->date);
    g_autofree char *key = dup_key(game->mode, game->rules);
    NbTrend trend;

    if (game->outcome == NB_OUTCOME_GAVE_UP || nb_game_state_is_coached(game)) {
        return;
    }
    trend = read_trend(progress, key);
    nb_trend_extend(&trend, (NbPeriod){.games = 1,
                                       .loss = skill.loss,
                                       .luck = skill.luck,
                                       .first_date = date,
                                       .last_date = date});
    write_trend(progress, key, &trend);
}

NbTrend nb_skill_get_trend(const NbProgress *progress, const char *mode, NbRules rules)
{
    g_autofree char *key = dup_key(mode, rules);

    return nb_summary_get_trend(&(NbSummary){.trend = read_trend(progress, key)});
}

double nb_skill_mean_loss(NbPeriod period)
{
    return (double)period.loss / PARTS_OF_A_GUESS / period.games;
}

double nb_skill_mean_luck(NbPeriod period)
{
    return (double)period.luck / PARTS_OF_A_GUESS / period.games;
}
