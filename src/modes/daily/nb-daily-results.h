/* What the finished daily games add up to: first tries and streaks. */
#pragma once

#include "core/nb-game-state.h"
#include "modes/daily/nb-day.h"

/* The daily games of one length. */
typedef struct {
    const GPtrArray *games; /* NbGameState, of every length */
    guint length;
} NbDailyResults;

/* A daily game's mode_text, and what it tells. Only a day's first try counts. */
char *nb_daily_dup_text(NbDay day, gboolean counts);
NbDay nb_daily_get_day(const NbGameState *game);

/* The game that counted on @day, or NULL. */
const NbGameState *nb_daily_results_find(NbDailyResults results, NbDay day);

/* The game that counted on @day, or else its first practice game, or NULL. */
const NbGameState *nb_daily_results_find_any(NbDailyResults results, NbDay day);

/* Whether a game begun on @today counts: not a second time, nor on a clock that was set back. */
gboolean nb_daily_results_is_open(NbDailyResults results, NbDay today);

/* Days won in a row, up to @today or, while today's game is still to be played, yesterday. */
guint nb_daily_results_count_streak(NbDailyResults results, NbDay today);
guint nb_daily_results_count_best_streak(NbDailyResults results);
