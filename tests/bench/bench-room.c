/* Usage: bench-room GUESTS [SECONDS]
 * The window, at 1920 by 1080, hosts a stored room for the 99 guests of the program GUESTS, at 5
 * digits. Whenever a third are home, the results are shown and a new round begins. Prints the
 * throws and the frames, from the start of a frame's work to its being on the X server, and the
 * memory beside solo play: at its peak, and after the reviews. Those of the higher rate would take
 * too long to wait for. */
#include "bench/percentiles.h"
#include "bench/usage.h"
#include "gui/pages/room/nb-room-news.h"
#include "gui/room.h"

#include <math.h>
#include <unistd.h>

enum { FRAME_MS = 33 };

typedef struct {
    gint64 start;
    double work_start;
    double most_work; /* of this thread's processor, which other programs do not stretch */
    GArray *times;
    guint slow;
} Frames;

static const char *guests_program;
static const char *seconds = "40";

static double read_work_ms(void)
{
    struct timespec now;

    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static void before_cb(Frames *frames)
{
    frames->work_start = read_work_ms();
    frames->start = g_get_monotonic_time();
}

static void after_cb(Frames *frames)
{
    double time = 0;

    gdk_display_sync(gdk_display_get_default());
    time = (double)(g_get_monotonic_time() - frames->start) / 1000;
    percentiles_add(frames->times, time);
    frames->most_work = fmax(frames->most_work, read_work_ms() - frames->work_start);
    frames->slow += time > FRAME_MS;
}

static void keep_up_the_load_cb(NbRoom *room)
{
    const NbRound *round = nb_room_get_round(room);

    if (round->is_over) {
        nb_room_begin_round(room, round->setup, NULL);
    } else if (nb_round_count_home(round) >= NB_MOST_GUESTS / 3) {
        nb_room_end_round(room);
    }
}

static void run_guests(const WindowFixture *fixture, const char *rate)
{
    const char *url = nb_property_get_text(nb_host_get_hosting(nb_host_of(fixture->window)), "url");
    g_autoptr(GSubprocess) guests =
        g_subprocess_new(G_SUBPROCESS_FLAGS_NONE, NULL, guests_program, url,
                         nb_room_get_door(window_room(fixture)).pin, rate, seconds, NULL);

    while (g_subprocess_get_identifier(guests) != NULL) {
        g_main_context_iteration(NULL, TRUE);
    }
    g_assert_true(g_subprocess_wait_check(guests, NULL, NULL));
}

static void time_round(const WindowFixture *fixture, const char *rate)
{
    GdkFrameClock *clock = gtk_widget_get_frame_clock(fixture->window);
    g_autoptr(GArray) times = percentiles_new();
    Frames frames = {.times = times};

    g_signal_connect_swapped(clock, "before-paint", G_CALLBACK(before_cb), &frames);
    g_signal_connect_swapped(clock, "after-paint", G_CALLBACK(after_cb), &frames);
    g_print("%4s", rate);
    run_guests(fixture, rate);
    g_signal_handlers_disconnect_by_data(clock, &frames);
    g_print("%8u%8.1f%8.1f%9u%10.1f", times->len, percentiles_get(times, 50),
            percentiles_get(times, 100), frames.slow, frames.most_work);
}

static void measure_rate(const WindowFixture *fixture, const char *rate, double solo_mib)
{
    NbRoom *room = NULL;
    gulong handler = 0;

    window_act(fixture, "win.mode::room");
    window_act(fixture, "win.new-game");
    wait_for_frame(fixture->window);
    room = window_room(fixture);
    handler = g_signal_connect(room, "changed", G_CALLBACK(keep_up_the_load_cb), NULL);
    time_round(fixture, rate);
    g_signal_handler_disconnect(room, handler);
    while (g_str_equal(rate, "1") && nb_room_is_reviewing(room)) {
        g_main_context_iteration(NULL, TRUE);
    }
    g_print("%8u%10.1f%10.1f\n", nb_room_get_rounds(room)->len,
            usage_read(getpid()).peak_rss_mib - solo_mib, usage_read(getpid()).rss_mib - solo_mib);
    nb_hosting_close(nb_host_get_hosting(nb_host_of(fixture->window)));
}

static void measure(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--digits 5");
    double solo_mib = 0;

    window_resize(fixture, 1920, 1080);
    window_play(fixture, "12345 67891 24689");
    wait_for_frame(fixture->window);
    solo_mib = usage_read(getpid()).rss_mib;
    g_print("solo play: %.1f MiB. Times are in ms, and memory in MiB more than that.\n", solo_mib);
    g_print("%4s%8s%10s%10s%10s%8s%8s%8s%8s%9s%10s%8s%10s%10s\n", "rate", "throws", "median",
            "99th", "worst", "failed", "frames", "median", "worst", "over 33", "most CPU", "rounds",
            "peak", "after");
    measure_rate(fixture, "1", solo_mib);
    measure_rate(fixture, "10", solo_mib);
}

int main(int argc, char **argv)
{
    window_init(&argc, &argv);
    guests_program = argv[1];
    if (argc > 2) {
        seconds = argv[2];
    }
    g_test_add_func("/room/load", measure);
    return window_run();
}
