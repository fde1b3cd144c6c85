#include "bench/subject.h"

#include "desktop/patience.h"

Subject subject_start(const char *const *argv)
{
    const gint64 start = g_get_monotonic_time();
    Subject subject = {.process = desktop_start(argv, NULL)};

    subject.pid = desktop_pid_of(subject.process);
    sight_await_first_pixels(subject.pid);
    subject.first_pixels_ms = milliseconds_since(start);
    return subject;
}

Subject subject_start_game(const char *const *argv)
{
    Subject subject = {0};

    desktop_write_settings("[org/numberbaseball/NumberBaseball]\nshow-clock=false\n");
    subject = subject_start(argv);
    usage_await_rest(subject.pid, G_TIME_SPAN_SECOND);
    return subject;
}

void subject_stop(Subject *subject)
{
    desktop_stop(subject->process);
    g_clear_object(&subject->process);
    for (Patience patience = patience_new(); screen_active_window() != None;) {
        g_assert_true(patience_lasts(&patience));
    }
}
