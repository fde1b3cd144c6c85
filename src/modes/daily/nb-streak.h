/* What the tries at the daily numbers of one length add up to. */
#pragma once

#include "modes/daily/nb-day.h"
#include "modes/nb-tries.h"

typedef struct {
    const NbProgress *progress;
    guint length;
} NbDailyTries;

/* @day is YYYY-MM-DD. */
char *nb_daily_dup_try_key(const char *day, guint length);
NbTry nb_daily_find_try(NbDailyTries tries, NbDay day);

/* Days won in a row, up to @today or, while today's game is still to be played, yesterday. */
guint nb_daily_count_streak(NbDailyTries tries, NbDay today);
guint nb_daily_count_best_streak(NbDailyTries tries);
