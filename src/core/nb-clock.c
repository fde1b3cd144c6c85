#include "core/nb-clock.h"

const NbTimeSource nb_system_time = {.monotonic = g_get_monotonic_time, .real = g_get_real_time};

GDateTime *nb_time_source_now(const NbTimeSource *time)
{
    return g_date_time_new_from_unix_local(time->real() / G_USEC_PER_SEC);
}

NbClock nb_clock_stopped_at(const NbTimeSource *time, GTimeSpan elapsed)
{
    return (NbClock){.time = time, .banked = elapsed};
}

void nb_clock_set_running(NbClock *clock, gboolean running)
{
    clock->banked = nb_clock_read(clock);
    clock->running_since = clock->time->monotonic();
    clock->running = running;
}

GTimeSpan nb_clock_read(const NbClock *clock)
{
    if (!clock->running) {
        return clock->banked;
    }
    return clock->banked + clock->time->monotonic() - clock->running_since;
}

char *nb_clock_format(GTimeSpan elapsed)
{
    const int hours = (int)(elapsed / G_TIME_SPAN_HOUR);
    const int minutes = (int)(elapsed % G_TIME_SPAN_HOUR / G_TIME_SPAN_MINUTE);
    const int seconds = (int)(elapsed % G_TIME_SPAN_MINUTE / G_TIME_SPAN_SECOND);

    if (hours > 0) {
        return g_strdup_printf("%d:%02d:%02d", hours, minutes, seconds);
    }
    return g_strdup_printf("%d:%02d", minutes, seconds);
}
