#include "desktop/deadline.h"

enum { DEADLINE_SECONDS = 60, POLL_INTERVAL_MS = 10 };

Deadline deadline_new(void)
{
    return (Deadline){g_get_monotonic_time() + DEADLINE_SECONDS * G_TIME_SPAN_SECOND};
}

gboolean deadline_wait(const Deadline *deadline)
{
    g_poll(NULL, 0, POLL_INTERVAL_MS);
    while (g_main_context_pending(NULL)) {
        g_main_context_iteration(NULL, FALSE);
    }
    return g_get_monotonic_time() < deadline->end;
}
