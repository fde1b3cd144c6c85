/* The career in words, for both front ends. */
#pragma once

#include "core/nb-snapshot.h"
#include "store/nb-summary.h"

/* "Won", "Gave up" and so on, translated. */
const char *nb_outcome_get_title(NbOutcome outcome);

/* "3 digits · Won · Secret 7 1 3 · 1:07 · Coached" */
char *nb_career_describe_game(const NbSnapshot *game);

/* "2026-12-25 13:52", as the clock read where the game was played. */
char *nb_career_format_time(GDateTime *date);

/* "2026-12-25", in the local time zone. */
char *nb_career_format_day(gint64 unix_time);

/* "20 games · 18 wins · mean 5.20 (par 4.64) · fewest 3 · best time 0:42" */
char *nb_career_describe_summary(const NbSummary *summary, double par);

/* "3 stored games break the rules and were skipped." */
char *nb_career_describe_skipped(guint count);
