/* What the finished daily games add up to: first tries and streaks. */
#pragma once

#include "core/nb-snapshot.h"
#include "modes/nb-day.h"

/* The daily games of one length. */
typedef struct {
    const GPtrArray *results; /* NbSnapshot, of every length */
    guint length;
} NbDailyLog;

/* A daily game's mode_text, and what it tells. Only a day's first try counts. */
char *nb_daily_dup_text(NbDay day, gboolean counts);
NbDay nb_daily_get_day(const NbSnapshot *game);
gboolean nb_daily_counts(const NbSnapshot *game);

/* The game that counted on @day, or NULL. */
const NbSnapshot *nb_daily_log_find(NbDailyLog log, NbDay day);

/* The game that counted on @day, or else its first practice game, or NULL. */
const NbSnapshot *nb_daily_log_find_any(NbDailyLog log, NbDay day);

/* Whether a game begun on @today counts: not a second time, nor on a clock that was set back. */
gboolean nb_daily_log_is_open(NbDailyLog log, NbDay today);

/* Days won in a row, up to @today or, while today's game is still to be played, yesterday. */
guint nb_daily_log_count_streak(NbDailyLog log, NbDay today);
guint nb_daily_log_count_best_streak(NbDailyLog log);
