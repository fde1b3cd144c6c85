#include "bench/measured-program.h"

#include "desktop/deadline.h"

MeasuredProgram measured_program_start(const char *const *argv)
{
    const gint64 start = g_get_monotonic_time();
    MeasuredProgram program = {.process = desktop_start(argv, NULL)};

    program.pid = desktop_pid_of(program.process);
    screen_watch_await_first_pixels(program.pid);
    program.first_pixels_ms = milliseconds_since(start);
    return program;
}

MeasuredProgram measured_program_start_game(const char *const *argv)
{
    MeasuredProgram program = {0};

    desktop_write_settings("[org/numberbaseball/NumberBaseball]\nshow-clock=false\n");
    program = measured_program_start(argv);
    usage_await_rest(program.pid, G_TIME_SPAN_SECOND);
    return program;
}

void measured_program_stop(MeasuredProgram *program)
{
    desktop_stop(program->process);
    g_clear_object(&program->process);
    for (Deadline deadline = deadline_new(); screen_active_window() != None;) {
        g_assert_true(deadline_wait(&deadline));
    }
}
