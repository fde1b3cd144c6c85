/* The time from Enter to the new row on the screen, through a game of 300 guesses that is saved
 * after each. */
#include "bench/measured-program.h"
#include "bench/samples.h"
#include "desktop/keys.h"

enum { GUESSES = 300, GROUP = 20 };

/* The left of the list, where the innings and the digits are. */
static const Patch rows = {0.05, 0.2, 0.3, 0.7};

/* Every guess begins with 0, so one run in a hundred wins early and has to be repeated. */
static char *dup_guess(int index)
{
    g_autoptr(GString) unused = g_string_new("123456789");
    GString *guess = g_string_new("0");

    while (guess->len < 5) {
        const int pick = index % (int)unused->len;

        index /= (int)unused->len;
        g_string_append_c(guess, unused->str[pick]);
        g_string_erase(unused, pick, 1);
    }
    return g_string_free(guess, FALSE);
}

static void throw_guess(const MeasuredProgram *game, int index, Samples *delays, Samples *work)
{
    g_autofree char *guess = dup_guess(index);
    double cpu_ms = 0;

    keys_type(guess);
    usage_await_rest(game->pid, 3 * FRAME);
    cpu_ms = usage_read(game->pid).cpu_ms;
    samples_add(delays, screen_watch_time_keys("Return", rows));
    samples_add(work, usage_read(game->pid).cpu_ms - cpu_ms);
}

static void play_group(const MeasuredProgram *game, int first)
{
    Samples delays = {0};
    Samples work = {0};

    for (int index = first; index < first + GROUP; index++) {
        throw_guess(game, index, &delays, &work);
    }
    g_print("%3d-%-5d%12.1f%12.1f%16.1f%12.1f\n", first + 1, first + GROUP, samples_median(&delays),
            samples_largest(&delays), samples_median(&work), usage_read(game->pid).rss_mib);
}

static int play(void)
{
    g_auto(MeasuredProgram) game =
        measured_program_start_game(WORDS(WINDOW_PATH, "--digits", "5", "--zero"));

    g_print("%-9s%12s%12s%16s%12s\n", "guesses", "median, ms", "worst, ms", "median CPU, ms",
            "RSS, MiB");
    for (int first = 0; first < GUESSES; first += GROUP) {
        play_group(&game, first);
    }
    return EXIT_SUCCESS;
}

int main(void)
{
    return desktop_run(play);
}
