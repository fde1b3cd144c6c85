/* What each frame of a throw and of a home run costs in a window of 1920 by 1080, from the start of
 * the frame's work to its being on the X server. The first frame of each also lays out the page. */
#include "bench/samples.h"
#include "gui/window-fixture.h"

enum { FRAME_MS = 16, GAMES = 4 };

typedef struct {
    gint64 start;
    gint64 end;
    gboolean is_first;
    Samples first;
    Samples later;
} Frames;

static void before_cb(Frames *frames)
{
    frames->start = g_get_monotonic_time();
}

static void after_cb(Frames *frames)
{
    Samples *const kinds[] = {[FALSE] = &frames->later, [TRUE] = &frames->first};

    gdk_display_sync(gdk_display_get_default());
    frames->end = g_get_monotonic_time();
    samples_add(kinds[frames->is_first], (double)(frames->end - frames->start) / 1000);
    frames->is_first = FALSE;
}

static void time_throw(const WindowFixture *fixture, const char *guess, Frames *frames)
{
    GdkFrameClock *clock = gtk_widget_get_frame_clock(fixture->window);

    wait_for_frame(fixture->window);
    g_signal_connect_swapped(clock, "before-paint", G_CALLBACK(before_cb), frames);
    g_signal_connect_swapped(clock, "after-paint", G_CALLBACK(after_cb), frames);
    frames->is_first = TRUE;
    window_enter(fixture, guess);
    WAIT_UNTIL(!frames->is_first && g_get_monotonic_time() - frames->end > G_TIME_SPAN_SECOND / 4);
    g_signal_handlers_disconnect_by_data(clock, frames);
}

static void print_row(const char *what, const Samples *samples)
{
    guint slow = 0;

    for (guint i = 0; i < samples->count; i++) {
        slow += samples->values[i] > FRAME_MS;
    }
    g_print("%-24s%8u%12.1f%12.1f%12u\n", what, samples->count, samples_median(samples),
            samples_largest(samples), slow);
}

static void time_game(Frames *throws, Frames *home_runs)
{
    g_autoptr(WindowFixture) fixture = window_open("--secret 71345");

    g_settings_set_boolean(fixture->settings, "show-clock", FALSE);
    window_resize(fixture, 1920, 1080);
    time_throw(fixture, "12345", throws);
    time_throw(fixture, "67891", throws);
    time_throw(fixture, "71345", home_runs);
}

static void measure(void)
{
    static Frames throws;
    static Frames home_runs;

    g_object_set(gtk_settings_get_default(), "gtk-enable-animations", TRUE, NULL);
    for (guint game = 0; game < GAMES; game++) {
        time_game(&throws, &home_runs);
    }
    g_print("%-24s%8s%12s%12s%12s\n", "", "frames", "median, ms", "worst, ms", "over 16");
    print_row("throw, first frame", &throws.first);
    print_row("throw, later frames", &throws.later);
    print_row("home run, first frame", &home_runs.first);
    print_row("home run, later frames", &home_runs.later);
}

int main(int argc, char **argv)
{
    window_init(&argc, &argv);
    g_test_add_func("/throw/frames", measure);
    return window_run();
}
