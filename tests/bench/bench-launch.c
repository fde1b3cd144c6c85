/* Time to first pixels and weight: ours, the floor and four other small games, taking turns in a
 * shuffled order. The first round only warms the caches. */
#include "bench/measured-program.h"
#include "bench/samples.h"

enum { ROUNDS = 13, SETTLING_US = 700000 };
enum { OURS, FLOOR };

static const char *const programs[] = {
    [OURS] = WINDOW_PATH,      [FLOOR] = (TEST_BUILD_ROOT "/tests/bench/floor"),
    "/usr/games/sgt-guess",    "/usr/games/gnome-mastermind",
    "/usr/games/gnome-sudoku", "/usr/games/gnome-mines",
};

enum { PROGRAM_COUNT = G_N_ELEMENTS(programs) };

typedef struct {
    Samples first_pixels_ms;
    Samples cpu_ms;
    Samples rss_mib;
    Samples private_mib;
} Figures;

static void measure(const char *program, Figures *figures)
{
    g_auto(MeasuredProgram) measured = measured_program_start(WORDS(program));
    const double cpu_ms = usage_read(measured.pid).cpu_ms;
    Usage settled = {0};

    g_usleep(SETTLING_US);
    settled = usage_read(measured.pid);
    samples_add(&figures->first_pixels_ms, measured.first_pixels_ms);
    samples_add(&figures->cpu_ms, cpu_ms);
    samples_add(&figures->rss_mib, settled.rss_mib);
    samples_add(&figures->private_mib, settled.private_mib);
}

static void shuffle(int *order)
{
    for (int i = 0; i < PROGRAM_COUNT; i++) {
        const int other = g_random_int_range(0, i + 1);

        order[i] = order[other];
        order[other] = i;
    }
}

static void run_round(Figures *figures)
{
    int order[PROGRAM_COUNT] = {0};

    shuffle(order);
    for (int i = 0; i < PROGRAM_COUNT; i++) {
        if (g_file_test(programs[order[i]], G_FILE_TEST_IS_EXECUTABLE)) {
            measure(programs[order[i]], &figures[order[i]]);
        }
    }
}

static void print_cell(const Samples *theirs, const Samples *ours)
{
    g_print(" %7.1f (%4.2f)", samples_median(theirs),
            samples_median(ours) / samples_median(theirs));
}

static void print_row(const char *program, const Figures *theirs, const Figures *ours)
{
    g_autofree char *name = g_path_get_basename(program);

    g_print("%-17s", name);
    if (theirs->rss_mib.count == 0) {
        g_print(" is not installed\n");
        return;
    }
    print_cell(&theirs->first_pixels_ms, &ours->first_pixels_ms);
    print_cell(&theirs->cpu_ms, &ours->cpu_ms);
    print_cell(&theirs->rss_mib, &ours->rss_mib);
    print_cell(&theirs->private_mib, &ours->private_mib);
    g_print("\n");
}

static int compare(void)
{
    g_autofree Figures *warm_up = g_new0(Figures, PROGRAM_COUNT);
    g_autofree Figures *figures = g_new0(Figures, PROGRAM_COUNT);

    run_round(warm_up);
    for (int round = 0; round < ROUNDS; round++) {
        run_round(figures);
    }
    g_print("Medians of %d launches; in brackets, ours divided by theirs\n", ROUNDS);
    g_print("%17s%15s%15s%15s%15s\n", "", "pixels, ms", "its CPU, ms", "RSS, MiB", "private, MiB");
    for (int i = 0; i < PROGRAM_COUNT; i++) {
        print_row(programs[i], &figures[i], &figures[OURS]);
    }
    return EXIT_SUCCESS;
}

int main(void)
{
    return desktop_run(compare);
}
