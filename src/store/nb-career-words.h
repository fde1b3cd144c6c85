/* The career in words, for both front ends. */
#pragma once

#include "core/nb-summary.h"

/* "2026-12-25", in the local time zone. */
char *nb_career_format_day(gint64 unix_time);

/* "20 games · 18 wins · mean 5.20 (par 4.64) · fewest 3 · best time 0:42". A @par of 0 is none. */
char *nb_career_describe_summary(const NbSummary *summary, double par);

/* "3 attempts: 2 games, 4 attempts: 7 games (with the latest), not won: 1 game" */
char *nb_career_describe_attempts(const NbSummary *summary);

/* "2026-12-01: 5.8, 2026-12-09: 5.1": the mean of each period, by the day on which it began. */
char *nb_career_describe_trend(const NbTrend *trend, double (*mean)(NbPeriod period), int decimals);

/* "First 8 wins: mean 5.75 → latest 9: mean 4.89". @trend has two periods or more. */
char *nb_career_describe_progress(const NbTrend *trend);

/* "3 stored games break the rules and were skipped." */
char *nb_career_describe_skipped(guint count);
