/* A game's stopwatch, and where time comes from. */
#pragma once

#include <glib.h>

/* Both in microseconds. Tests pass their own. */
typedef struct {
    gint64 (*monotonic)(void);
    gint64 (*real)(void);
} NbTimeSource;

extern const NbTimeSource nb_system_time;

/* In the local time zone, to the second. */
GDateTime *nb_time_source_now(const NbTimeSource *time);

typedef struct {
    const NbTimeSource *time;
    GTimeSpan banked;
    gint64 running_since;
    gboolean running;
} NbClock;

/* A clock that stands at @elapsed. */
NbClock nb_clock_stopped_at(const NbTimeSource *time, GTimeSpan elapsed);
void nb_clock_set_running(NbClock *clock, gboolean running);
GTimeSpan nb_clock_read(const NbClock *clock);

/* "1:07", or "1:02:03" from an hour on. */
char *nb_clock_format(GTimeSpan elapsed);
