#include "core/nb-summary.h"

#include <glib/gi18n.h>

static NbPeriod join(NbPeriod earlier, NbPeriod later)
{
    if (earlier.games == 0) {
        return later;
    }
    return (NbPeriod){
        .games = earlier.games + later.games,
        .attempts = earlier.attempts + later.attempts,
        .loss = earlier.loss + later.loss,
        .luck = earlier.luck + later.luck,
        .first_date = earlier.first_date,
        .last_date = later.last_date,
    };
}

static guint full_size(const NbTrend *trend)
{
    return 1U << trend->doublings;
}

static void join_pairs(NbTrend *trend)
{
    trend->count /= 2;
    trend->doublings++;
    for (guint i = 0; i < trend->count; i++) {
        trend->periods[i] = nb_trend_join(trend, 2 * i, 2 * i + 2);
    }
}

void nb_trend_extend(NbTrend *trend, NbPeriod game)
{
    if (trend->count > 0 && trend->periods[trend->count - 1].games < full_size(trend)) {
        trend->periods[trend->count - 1] = join(trend->periods[trend->count - 1], game);
        return;
    }
    if (trend->count == NB_MAX_PERIODS) {
        join_pairs(trend);
    }
    trend->periods[trend->count++] = game;
}

/* A time that reads 0:00 was not played for: the clock had yet to start. */
static void update_bests(NbSummary *self, NbScore score)
{
    if (self->fewest_attempts == 0 || score.attempts < self->fewest_attempts) {
        self->fewest_attempts = score.attempts;
    }
    if (!score.is_untimed && score.elapsed >= G_TIME_SPAN_SECOND &&
        (self->best_time == 0 || score.elapsed < self->best_time)) {
        self->best_time = score.elapsed;
    }
}

static void add_win(NbSummary *self, NbScore score)
{
    const NbPeriod win = {
        .games = 1, .attempts = score.attempts, .first_date = score.date, .last_date = score.date};

    self->won = join(self->won, win);
    self->latest_bar = MIN(score.attempts, NB_LAST_BAR);
    nb_trend_extend(&self->trend, win);
    if (!score.coached) {
        update_bests(self, score);
    }
}

char *nb_game_level_prefix(NbGameLevel level, const char *separator, char *text)
{
    g_autofree char *plain = text;

    if (level.rank == 0) {
        return g_steal_pointer(&plain);
    }
    return g_strconcat(level.title, separator, plain, NULL);
}

char *nb_summary_dup_title(const NbSummary *self)
{
    return nb_game_level_prefix(self->level, " · ", nb_rules_describe(self->rules));
}

NbScore nb_score_of(const NbGameState *game)
{
    return (NbScore){
        .rules = game->rules,
        .won = game->outcome == NB_OUTCOME_WON,
        .coached = nb_game_state_is_coached(game),
        .is_untimed = game->is_untimed,
        .attempts = nb_game_state_count_attempts(game),
        .elapsed = game->elapsed,
        .date = g_date_time_to_unix(game->date),
    };
}

void nb_summary_add(NbSummary *self, NbScore score)
{
    self->rules = score.rules;
    self->level = score.level;
    self->games++;
    self->latest_bar = NB_BAR_NOT_WON;
    if (score.won && score.attempts > 0) {
        add_win(self, score);
    }
    self->bars[self->latest_bar]++;
}

char *nb_summary_describe(const NbSummary *self)
{
    GString *text = g_string_new(NULL);

    g_string_printf(text, ngettext("%u game", "%u games", self->games), self->games);
    if (self->won.games > 0) {
        g_string_append_printf(g_string_append(text, " · "), _("mean %.1f"),
                               nb_period_mean(self->won));
    }
    if (self->fewest_attempts > 0) {
        g_string_append_printf(g_string_append(text, " · "), _("fewest %u"), self->fewest_attempts);
    }
    return g_string_free(text, FALSE);
}

NbTrend nb_summary_get_trend(const NbSummary *self)
{
    NbTrend trend = self->trend;

    if (trend.count > 1 && 2 * trend.periods[trend.count - 1].games < full_size(&trend)) {
        trend.periods[trend.count - 2] = nb_trend_join(&trend, trend.count - 2, trend.count);
        trend.count--;
    }
    return trend;
}

NbPeriod nb_trend_join(const NbTrend *trend, guint first, guint end)
{
    NbPeriod joined = {0};

    for (guint i = first; i < end; i++) {
        joined = join(joined, trend->periods[i]);
    }
    return joined;
}

double nb_period_mean(NbPeriod period)
{
    return (double)period.attempts / period.games;
}
