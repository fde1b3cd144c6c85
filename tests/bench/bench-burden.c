/* What the hardest searches cost the program around them: memory, stalls of the main loop, and the
 * wait after a cancellation. */
#include "bench/percentiles.h"
#include "solver/nb-coach.h"
#include "solver/played.h"

enum { CANCELLATIONS = 20 };

static const NbRules hardest = {.length = 5, .allow_zero = TRUE};

typedef struct {
    guint rated;
    gint64 last_beat;
    GTimeSpan longest_gap;
} Pulse;

static double read_mebibytes(const char *field)
{
    g_autofree char *status = NULL;

    g_assert_true(g_file_get_contents("/proc/self/status", &status, NULL, NULL));
    return g_ascii_strtod(strstr(status, field) + strlen(field), NULL) / 1024;
}

static void print_memory(const char *moment, double idle)
{
    g_print("%-34s  %8.1f  %8.1f\n", moment, read_mebibytes("VmHWM:") - idle,
            read_mebibytes("VmRSS:") - idle);
}

static gboolean beat_cb(gpointer data)
{
    Pulse *pulse = data;
    const gint64 now = g_get_monotonic_time();

    pulse->longest_gap = MAX(pulse->longest_gap, now - pulse->last_beat);
    pulse->last_beat = now;
    return G_SOURCE_CONTINUE;
}

static void rated_cb(Pulse *pulse)
{
    pulse->rated++;
}

/* Returns the longest gap between the beats of a timer that is set to a millisecond. */
static GTimeSpan review_a_hard_game(void)
{
    g_autoptr(NbReview) review = review_of("01234", "", "12567 25689 56178 89012 43210 01234");
    g_autoptr(NbCoach) coach = nb_coach_new();
    Pulse pulse = {.last_beat = g_get_monotonic_time()};
    const guint timer = g_timeout_add(1, beat_cb, &pulse);

    g_signal_connect_swapped(coach, "rated", G_CALLBACK(rated_cb), &pulse);
    nb_coach_review(coach, review);
    while (pulse.rated < review->innings->len) {
        g_main_context_iteration(NULL, TRUE);
    }
    g_source_remove(timer);
    g_usleep(100 * G_TIME_SPAN_MILLISECOND); /* the thread frees its solver after it has spoken */
    return pulse.longest_gap;
}

static gpointer search_until_cancelled_cb(gpointer cancellable)
{
    g_autoptr(NbSolver) solver = nb_solver_new(hardest);

    nb_solver_advise(solver, (NbClues){0},
                     &(NbLimits){.no_book = TRUE, .cancellable = cancellable});
    return NULL;
}

static double time_cancellation(gulong after)
{
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_autoptr(GTimer) timer = g_timer_new();
    GThread *thread = g_thread_new("search", search_until_cancelled_cb, cancellable);

    g_usleep(after);
    g_timer_start(timer);
    g_cancellable_cancel(cancellable);
    g_thread_join(thread);
    return 1000 * g_timer_elapsed(timer, NULL);
}

static void print_cancellations(void)
{
    g_autoptr(GArray) times = percentiles_new();

    for (gulong i = 0; i < CANCELLATIONS; i++) {
        percentiles_add(times, time_cancellation(i * 15 * G_TIME_SPAN_MILLISECOND));
    }
    g_print("From a cancellation to the thread's end: median %.1f ms, worst %.1f ms\n",
            percentiles_get(times, 50), percentiles_get(times, 100));
}

/* Longer than the window ever searches, so that the memo reaches its limit. */
static void fill_the_memo(void)
{
    g_autoptr(NbReview) game = review_of("01234", "", "12567");
    g_autoptr(NbSolver) solver = nb_solver_new(hardest);

    nb_solver_advise(solver, nb_clues_of_array(game->clues),
                     &(NbLimits){.no_book = TRUE, .work_limit = 4000000000});
}

int main(void)
{
    const double idle = read_mebibytes("VmRSS:");
    const GTimeSpan gap = review_a_hard_game();

    g_print("MiB above idle. Budget: 128.            peak  afterwards\n");
    print_memory("A review of a 5-digit game", idle);
    fill_the_memo();
    print_memory("A search that fills the memo", idle);
    g_print("Longest stall of the main loop in that review: %.1f ms\n", (double)gap / 1000);
    print_cancellations();
    return 0;
}
