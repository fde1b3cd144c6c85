/* The time from Enter to the new row on the screen, through a game of 200 guesses that is saved
 * after each; then for a guess and a note in a window maximized at 1920 by 1080. */
#include "bench/measured-program.h"
#include "bench/samples.h"
#include "desktop/keys.h"

enum { GUESSES = 200, GROUP = 20 };

/* The left of the list, where the innings and the digits are. */
static const Patch rows = {0.05, 0.22, 0.3, 0.95};
static const Patch notepad = {0.6, 0.3, 0.8, 0.9};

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

static void play_long_game(void)
{
    g_auto(MeasuredProgram) game =
        measured_program_start_game(WORDS(WINDOW_PATH, "--digits", "5", "--zero"));

    g_print("%-9s%12s%12s%16s%12s\n", "guesses", "median, ms", "worst, ms", "median CPU, ms",
            "RSS, MiB");
    for (int first = 0; first < GUESSES; first += GROUP) {
        play_group(&game, first);
    }
}

static void print_figures(const char *what, const Samples *delays, const Samples *work)
{
    g_print("%-9s%12.1f%12.1f%16.1f\n", what, samples_median(delays), samples_largest(delays),
            samples_median(work));
}

static void time_notes(const MeasuredProgram *game, const char *what, const char *chord)
{
    Samples delays = {0};
    Samples work = {0};

    for (int i = 0; i < GROUP; i++) {
        double cpu_ms = 0;

        usage_await_rest(game->pid, 3 * FRAME);
        cpu_ms = usage_read(game->pid).cpu_ms;
        samples_add(&delays, screen_watch_time_keys(chord, notepad));
        samples_add(&work, usage_read(game->pid).cpu_ms - cpu_ms);
    }
    print_figures(what, &delays, &work);
}

/* Ten guesses, as in a long game. */
static void play_maximized(void)
{
    g_auto(MeasuredProgram) game = {0};
    Samples delays = {0};
    Samples work = {0};

    desktop_write_settings(
        "[org/numberbaseball/NumberBaseball]\nshow-clock=false\nwindow-maximized=true\n");
    game = measured_program_start(WORDS(WINDOW_PATH, "--zero", "--secret", "98760"));
    usage_await_rest(game.pid, G_TIME_SPAN_SECOND);
    for (int index = 0; index < GROUP / 2; index++) {
        throw_guess(&game, index, &delays, &work);
    }
    g_print("%-9s%12s%12s%16s\n", "maximized", "median, ms", "worst, ms", "median CPU, ms");
    print_figures("guess", &delays, &work);
    time_notes(&game, "key", "ctrl+3");
    keys_press("F2");
    time_notes(&game, "cell", "5");
}

static int play(void)
{
    play_maximized();
    play_long_game();
    return EXIT_SUCCESS;
}

int main(void)
{
    return desktop_run(play);
}
