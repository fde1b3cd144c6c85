/* The window while the coach searches a position that takes it all of its time: the memory, how
 * soon a key shows, and how soon the program quits. */
#include "bench/measured-program.h"
#include "bench/samples.h"
#include "desktop/deadline.h"
#include "desktop/keys.h"

enum { KEYS = 20, SEARCH_UNDER_WAY_MS = 60 };

#define GAME WORDS(WINDOW_PATH, "--zero", "--secret", "10467")

/* The entry's first cell, while the coach and the notes are open. */
static const Patch entry = {0.07, 0.81, 0.15, 0.86};

/* Three guesses that tell little and leave the opening book. The first Ctrl+H gives only facts. */
static void reach_hard_position(const MeasuredProgram *game)
{
    keys_type("01234\n01243\n01356\n");
    keys_press("ctrl+h");
    usage_await_rest(game->pid, G_TIME_SPAN_SECOND);
}

static void start_search(const MeasuredProgram *game)
{
    const double before = usage_read(game->pid).cpu_ms;

    keys_press("ctrl+h");
    for (Deadline deadline = deadline_new();
         usage_read(game->pid).cpu_ms < before + SEARCH_UNDER_WAY_MS;) {
        g_assert_true(deadline_wait(&deadline));
    }
}

static void time_typing(const char *state)
{
    const char *const keys[] = {"8", "BackSpace"};
    Samples delays = {0};

    for (int i = 0; i < KEYS; i++) {
        g_usleep(2 * FRAME);
        samples_add(&delays, screen_watch_time_keys(keys[i % 2], entry));
    }
    g_print("A key shows, %s: median %.1f ms, worst %.1f ms\n", state, samples_median(&delays),
            samples_largest(&delays));
}

static void watch_search(void)
{
    g_auto(MeasuredProgram) game = measured_program_start_game(GAME);
    Usage idle = {0};
    Usage after = {0};

    reach_hard_position(&game);
    time_typing("at rest");
    idle = usage_read(game.pid);
    start_search(&game);
    time_typing("during the search");
    usage_await_rest(game.pid, G_TIME_SPAN_SECOND);
    after = usage_read(game.pid);
    g_print("RSS: %.1f MiB before the search, %.1f more at the peak, %.1f more afterwards (%.0f ms "
            "of CPU)\n",
            idle.rss_mib, after.peak_rss_mib - idle.rss_mib, after.rss_mib - idle.rss_mib,
            after.cpu_ms - idle.cpu_ms);
}

/* A game with a given secret is not saved, so Ctrl+Q asks first. */
static void time_quitting(gboolean is_searching, const char *state)
{
    g_auto(MeasuredProgram) game = measured_program_start_game(GAME);
    const Window window = screen_active_window();
    gint64 start = 0;

    reach_hard_position(&game);
    if (is_searching) {
        start_search(&game);
    }
    keys_press("ctrl+q");
    for (Deadline deadline = deadline_new(); screen_active_window() == window;) {
        g_assert_true(deadline_wait(&deadline));
    }
    screen_watch_await_first_pixels(game.pid);
    start = g_get_monotonic_time();
    keys_press("Tab Return");
    g_assert_true(g_subprocess_wait_check(game.process, NULL, NULL));
    g_print("The process is gone, %s: %.0f ms after the key\n", state, milliseconds_since(start));
}

static int measure(void)
{
    watch_search();
    time_quitting(FALSE, "at rest");
    time_quitting(TRUE, "during the search");
    return EXIT_SUCCESS;
}

int main(void)
{
    return desktop_run(measure);
}
