#include "desktop/patience.h"

enum { PATIENCE_SECONDS = 60, POLL_INTERVAL_MS = 10 };

Patience patience_new(void)
{
    return (Patience){g_get_monotonic_time() + PATIENCE_SECONDS * G_TIME_SPAN_SECOND};
}

gboolean patience_lasts(const Patience *patience)
{
    g_poll(NULL, 0, POLL_INTERVAL_MS);
    while (g_main_context_pending(NULL)) {
        g_main_context_iteration(NULL, FALSE);
    }
    return g_get_monotonic_time() < patience->deadline;
}
