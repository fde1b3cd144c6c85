/* How often the program wakes up while nobody touches it. */
#include "bench/measured-program.h"
#include "desktop/keys.h"

/* After a key GTK hides the focus ring and the scroll bar on timers of its own, and GLib lets its
 * spare threads go after 15 seconds. */
enum { SETTLING_SECONDS = 17, WATCHED_SECONDS = 10 };

static void watch(const MeasuredProgram *game, const char *state)
{
    Usage before = {0};
    Usage after = {0};

    g_usleep((gulong)SETTLING_SECONDS * G_USEC_PER_SEC);
    before = usage_read(game->pid);
    g_usleep((gulong)WATCHED_SECONDS * G_USEC_PER_SEC);
    after = usage_read(game->pid);
    g_print("%-36s%10.0f%10.1f\n", state, after.wake_ups - before.wake_ups,
            after.cpu_ms - before.cpu_ms);
}

static void watch_behind_another(const MeasuredProgram *game)
{
    MeasuredProgram other = measured_program_start(WORDS(TEST_BUILD_ROOT "/tests/bench/floor"));

    watch(game, "mid-game, behind another window");
    desktop_stop(other.process);
    g_object_unref(other.process);
    screen_watch_await_first_pixels(game->pid);
}

static int watch_a_game(void)
{
    g_auto(MeasuredProgram) game =
        measured_program_start(WORDS(WINDOW_PATH, "--digits", "5", "--zero"));

    g_print("In %d seconds%23s%10s%10s\n", WATCHED_SECONDS, "", "wake-ups", "CPU, ms");
    watch(&game, "before the first guess");
    keys_type("01234\n");
    watch(&game, "mid-game, with the clock running");
    watch_behind_another(&game);
    keys_press("ctrl+g");
    usage_await_rest(game.pid, G_TIME_SPAN_SECOND);
    keys_press("Tab Return");
    watch(&game, "after the game");
    return EXIT_SUCCESS;
}

int main(void)
{
    return desktop_run(watch_a_game);
}
