/* What a long career costs the window: at launch, on opening its page, and in memory; what 40
 * players cost; and what the review of the longest game costs.
 * A time runs from the action to the end of the frame that shows the result. */
#include "gui/coach/nb-inning-row.h"
#include "gui/stored.h"
#include "gui/widgets.h"
#include "store/store-fixture.h"
#include "support/programs.h"

#include <malloc.h>
#include <time.h>

enum { ROUNDS = 9, PLAYERS = 40, OPENINGS = 200, JUMPS = 50, KIB = 1024 };

typedef struct {
    double wall;
    double cpu; /* of the main thread: another is rating the career's games */
} Millis;

static Millis now(void)
{
    struct timespec cpu = {0};

    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &cpu);
    return (Millis){(double)g_get_monotonic_time() / 1e3,
                    (double)cpu.tv_sec * 1e3 + (double)cpu.tv_nsec / 1e6};
}

static long read_figure(const char *path, const char *name)
{
    g_autofree char *text = NULL;

    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    return strtol(strstr(text, name) + strlen(name), NULL, 10);
}

static guint count_descriptors(void)
{
    g_autoptr(GDir) dir = g_dir_open("/proc/self/fd", 0, NULL);
    guint count = 0;

    while (g_dir_read_name(dir) != NULL) {
        count++;
    }
    return count;
}

static void print_memory(const char *when)
{
    const struct mallinfo2 heap = mallinfo2();

    g_print("# %-28s heap %6zu KiB, RSS %6ld KiB, %u descriptors\n", when,
            (heap.uordblks + heap.hblkhd) / KIB, read_figure("/proc/self/status", "VmRSS:"),
            count_descriptors());
}

static int compare_wall(const void *a, const void *b)
{
    const double difference = ((const Millis *)a)->wall - ((const Millis *)b)->wall;

    return (difference > 0) - (difference < 0);
}

static void painted_cb(Millis *end)
{
    if (end->wall == 0) {
        *end = now();
    }
}

/* Waiting goes on until the window has settled, but the time ends with the first frame. */
static Millis time_until_frame(GtkWidget *window, Millis start)
{
    GdkFrameClock *clock = gtk_widget_get_frame_clock(window);
    Millis end = {0};
    const gulong handler =
        g_signal_connect_swapped(clock, "after-paint", G_CALLBACK(painted_cb), &end);

    wait_for_frame(window);
    g_signal_handler_disconnect(clock, handler);
    return (Millis){end.wall - start.wall, end.cpu - start.cpu};
}

static void print_times(const char *what, Millis *times)
{
    const Millis first = times[0];

    qsort(times, ROUNDS, sizeof times[0], compare_wall);
    g_print("# %-28s median %4.0f ms (CPU %4.0f ms), first %4.0f ms (CPU %4.0f ms)\n", what,
            times[ROUNDS / 2].wall, times[ROUNDS / 2].cpu, first.wall, first.cpu);
}

static void time_opening(const WindowFixture *fixture, const char *what,
                         void (*open)(const WindowFixture *fixture))
{
    Millis times[ROUNDS];

    for (guint i = 0; i < ROUNDS; i++) {
        const Millis start = now();

        open(fixture);
        times[i] = time_until_frame(window_top(fixture), start);
        window_close_dialog(fixture);
    }
    print_times(what, times);
}

static void open_records(const WindowFixture *fixture)
{
    gtk_widget_activate_action(fixture->window, "win.records", NULL);
}

static void open_career(const WindowFixture *fixture)
{
    open_records(fixture);
    gtk_widget_activate_action(window_top(fixture), "records.turn-page", NULL);
}

static void open_list(const WindowFixture *fixture)
{
    GtkWidget *button = gtk_window_get_focus(GTK_WINDOW(window_top(fixture)));

    assert_contains(gtk_button_get_label(GTK_BUTTON(button)), "지난 게임");
    g_signal_emit_by_name(button, "clicked");
}

static gboolean is_at_end(GtkWidget *list)
{
    GtkAdjustment *scroll = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(list));

    return gtk_adjustment_get_value(scroll) + 2 * gtk_adjustment_get_page_size(scroll) >
           gtk_adjustment_get_upper(scroll);
}

static void scroll_through(const WindowFixture *fixture)
{
    GtkWidget *list = find_widget(window_top(fixture), GTK_TYPE_LIST_VIEW);
    guint items = 0;

    wait_for_frame(window_top(fixture));
    open_list(fixture);
    items = g_list_model_get_n_items(G_LIST_MODEL(gtk_list_view_get_model(GTK_LIST_VIEW(list))));
    for (guint jump = 1; jump <= JUMPS; jump++) {
        gtk_widget_activate_action(list, "list.scroll-to-item", "u", items * jump / JUMPS - 1);
        wait_for_frame(window_top(fixture));
    }
    g_assert_true(is_at_end(list));
    print_memory("list scrolled to its end");
}

static void reopen(const WindowFixture *fixture, guint times)
{
    for (guint i = 0; i < times; i++) {
        open_career(fixture);
        wait_for_frame(window_top(fixture));
        window_close_dialog(fixture);
    }
}

/* With the end of the window before it. */
static void measure_launch(WindowFixture *fixture)
{
    const long before = read_figure("/proc/self/io", "rchar:");
    Millis times[ROUNDS];

    for (guint i = 0; i < ROUNDS; i++) {
        const Millis start = now();

        window_relaunch(fixture, "");
        times[i] = (Millis){now().wall - start.wall, now().cpu - start.cpu};
    }
    g_print("# %-28s %ld KiB\n", "read before the first frame",
            (read_figure("/proc/self/io", "rchar:") - before) / ROUNDS / KIB);
    print_times("quitting and launching", times);
    assert_shows(fixture, "하던 게임");
}

static WindowFixture *open_on_career(guint games)
{
    WindowFixture *fixture = NULL;

    fill_career(stored_path(), games);
    store_game("713", "123");
    fixture = window_open("");
    g_settings_set_boolean(fixture->settings, "keep-records", TRUE);
    return fixture;
}

static void open_players(const WindowFixture *fixture)
{
    gtk_widget_activate_action(fixture->window, "win.players", NULL);
}

static void act_on_player(const WindowFixture *fixture, const char *action, guint number)
{
    g_autofree char *name = g_strdup_printf("선수%u", number);

    gtk_widget_activate_action(fixture->window, action, "s", name);
}

/* To one who has not been up, and back to the long career. */
static void time_changes(const WindowFixture *fixture)
{
    Millis away[ROUNDS];
    Millis back[ROUNDS];

    for (guint i = 0; i < ROUNDS; i++) {
        Millis start = now();

        act_on_player(fixture, "win.player", i + 1);
        away[i] = time_until_frame(fixture->window, start);
        g_assert_cmpint(g_settings_get_int(fixture->settings, "player"), ==, i + 2);
        start = now();
        gtk_widget_activate_action(fixture->window, "win.player", "s", "");
        back[i] = time_until_frame(fixture->window, start);
    }
    print_times("change to another player", away);
    print_times("change back", back);
}

static void measure_players(WindowFixture *fixture)
{
    g_print("# with %d players\n", PLAYERS);
    for (guint number = 1; number < PLAYERS; number++) {
        act_on_player(fixture, "win.add-player", number);
    }
    measure_launch(fixture);
    time_opening(fixture, "list of players", open_players);
    time_changes(fixture);
}

static void measure(gconstpointer games)
{
    g_autoptr(WindowFixture) fixture = open_on_career(GPOINTER_TO_UINT(games));

    measure_launch(fixture);
    time_opening(fixture, "dialog", open_records);
    time_opening(fixture, "dialog on the career page", open_career);
    open_career(fixture);
    scroll_through(fixture);
    window_close_dialog(fixture);
    measure_players(fixture);
}

static void measure_reopening(void)
{
    g_autoptr(WindowFixture) fixture = open_on_career(1000);

    reopen(fixture, ROUNDS);
    print_memory("before 200 openings");
    reopen(fixture, OPENINGS);
    print_memory("after 200 openings");
}

static void open_review(const WindowFixture *fixture)
{
    gtk_widget_activate(gtk_window_get_focus(GTK_WINDOW(window_top(fixture))));
}

static void time_last_inning(const WindowFixture *fixture)
{
    g_autoptr(GPtrArray) rows = list_widgets(window_top(fixture), NB_TYPE_INNING_ROW);
    const Millis start = now();

    g_signal_emit_by_name(find_widget(rows->pdata[rows->len - 1], GTK_TYPE_BUTTON), "clicked");
    g_print("# inning %4u opened            CPU %4.0f ms\n", rows->len, now().cpu - start.cpu);
}

static void measure_longest_review(void)
{
    g_autoptr(WindowFixture) fixture = NULL;

    store_long_game("97531", NB_MAX_REVIEWED_GUESSES - 1);
    fixture = window_open("");
    open_career(fixture);
    wait_for_frame(window_top(fixture));
    open_list(fixture);
    time_opening(fixture, "review", open_review);
    open_review(fixture);
    WAIT_UNTIL(shows(window_top(fixture), "자세히"));
    time_last_inning(fixture);
    print_memory("review rated");
}

int main(int argc, char **argv)
{
    window_init(&argc, &argv);
    g_test_add_data_func("/career/10000", GUINT_TO_POINTER(10000), measure);
    g_test_add_data_func("/career/100000", GUINT_TO_POINTER(100000), measure);
    g_test_add_func("/career/reopening", measure_reopening);
    g_test_add_func("/career/longest-review", measure_longest_review);
    return window_run();
}
