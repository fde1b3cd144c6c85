/* Statistics of any number of games under one set of rules, in a fixed amount of memory. */
#pragma once

#include "core/nb-game-state.h"

/* How hard a game was, in a mode that has levels. All zero: it has none. */
typedef struct {
    guint rank; /* from 1, easiest first */
    const char *name;
    const char *title; /* translated */
} NbGameLevel;

enum { NB_LEVEL_RANK_COUNT = 4 };

/* What a finished game adds to them. */
typedef struct {
    NbRules rules;
    NbGameLevel level; /* only its mode can fill this in */
    gboolean won;
    gboolean coached;
    gboolean is_untimed;
    guint attempts;
    GTimeSpan elapsed;
    gint64 date; /* Unix time */
} NbScore;

/* Which games belong in them. All zero: every game does. */
typedef struct {
    gboolean (*counts)(const NbGameState *game);
    char *(*dup_try_key)(const NbGameState *game); /* of games with one key, only the first does */
    NbGameLevel (*find_level)(const NbGameState *game); /* each level is summed up apart */
} NbCounting;

/* Bar n counts the wins in n attempts, the last one those in more too. Bar 0 has the other games.
 */
enum { NB_BAR_NOT_WON = 0, NB_LAST_BAR = 10, NB_MAX_PERIODS = 12 };

/* Consecutive games: in a summary, wins. */
typedef struct {
    guint games;
    guint64 attempts;
    gint64 loss; /* these two only in a trend of skill */
    gint64 luck;
    gint64 first_date;
    gint64 last_date;
} NbPeriod;

/* Games, oldest first, in periods of equal size but for the last. */
typedef struct {
    NbPeriod periods[NB_MAX_PERIODS];
    guint count;
    guint doublings; /* a full period has 2 to this power of games */
} NbTrend;

/* Starts as all zero. */
typedef struct {
    NbRules rules;
    NbGameLevel level;
    NbPeriod won;
    guint games;
    guint fewest_attempts; /* these two are of uncoached wins, and 0 when there is none */
    GTimeSpan best_time;
    guint bars[NB_LAST_BAR + 1];
    guint latest_bar;
    NbTrend trend;
} NbSummary;

/* Takes @text, and puts the level's title and @separator before it, if there is a level. */
char *nb_game_level_prefix(NbGameLevel level, const char *separator, char *text);

/* "3 digits", or "Hard · 3 digits". */
char *nb_summary_dup_title(const NbSummary *self);

NbScore nb_score_of(const NbGameState *game);

void nb_summary_add(NbSummary *self, NbScore score);

/* "20 games · mean 5.2 · fewest 3" */
char *nb_summary_describe(const NbSummary *self);

/* The trend as it should be shown: a last period under half full, whose mean would jump about,
 * joins the one before it. */
NbTrend nb_summary_get_trend(const NbSummary *self);

void nb_trend_extend(NbTrend *trend, NbPeriod game);

/* The periods of @trend from @first up to but not including @end, as one. */
NbPeriod nb_trend_join(const NbTrend *trend, guint first, guint end);

/* Attempts per win; @period must have one. */
double nb_period_mean(NbPeriod period);
