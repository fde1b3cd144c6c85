/* What a long career costs the window: at launch, on opening its page and its list, and in memory.
 * A time runs from the action to the end of the frame that shows the result. */
#include "gui/stored.h"
#include "gui/widgets.h"
#include "store/desk.h"
#include "support/programs.h"

#include <malloc.h>
#include <time.h>

enum { ROUNDS = 9, OPENINGS = 200, JUMPS = 50, KIB = 1024 };

typedef struct {
    double wall;
    double cpu;
} Millis;

static Millis now(void)
{
    return (Millis){(double)g_get_monotonic_time() / 1000, (double)clock() * 1000 / CLOCKS_PER_SEC};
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

static void time_opening(const Stage *stage, const char *what, void (*open)(const Stage *stage))
{
    Millis times[ROUNDS];

    for (guint i = 0; i < ROUNDS; i++) {
        const Millis start = now();

        open(stage);
        wait_for_frame(stage_top(stage));
        times[i] = (Millis){now().wall - start.wall, now().cpu - start.cpu};
        stage_close_dialog(stage);
    }
    qsort(times, ROUNDS, sizeof times[0], compare_wall);
    g_print("# %-28s median %4.0f ms (CPU %4.0f ms), slowest %4.0f ms\n", what,
            times[ROUNDS / 2].wall, times[ROUNDS / 2].cpu, times[ROUNDS - 1].wall);
}

static void open_records(const Stage *stage)
{
    gtk_widget_activate_action(stage->window, "win.records", NULL);
}

static void open_career(const Stage *stage)
{
    open_records(stage);
    gtk_widget_activate_action(stage_top(stage), "records.turn-page", NULL);
}

static void open_list(const Stage *stage)
{
    GtkWidget *button = gtk_window_get_focus(GTK_WINDOW(stage_top(stage)));

    assert_contains(gtk_button_get_label(GTK_BUTTON(button)), "지난 게임");
    g_signal_emit_by_name(button, "clicked");
}

static gboolean is_at_end(GtkWidget *list)
{
    GtkAdjustment *scroll = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(list));

    return gtk_adjustment_get_value(scroll) + 2 * gtk_adjustment_get_page_size(scroll) >
           gtk_adjustment_get_upper(scroll);
}

static void scroll_through(const Stage *stage, guint games)
{
    open_list(stage);
    for (guint jump = 1; jump <= JUMPS; jump++) {
        gtk_widget_activate_action(find_widget(stage_top(stage), GTK_TYPE_LIST_VIEW),
                                   "list.scroll-to-item", "u", games * jump / JUMPS - 1);
        wait_for_frame(stage_top(stage));
    }
    g_assert_true(is_at_end(find_widget(stage_top(stage), GTK_TYPE_LIST_VIEW)));
    print_memory("list scrolled to its end");
    stage_close_dialog(stage);
}

static void reopen(const Stage *stage, guint times)
{
    for (guint i = 0; i < times; i++) {
        open_career(stage);
        wait_for_frame(stage_top(stage));
        stage_close_dialog(stage);
    }
}

static void measure_launch(Stage *stage)
{
    const long before = read_figure("/proc/self/io", "rchar:");

    stage_relaunch(stage, "");
    g_print("# %-28s %ld KiB\n", "read before the first frame",
            (read_figure("/proc/self/io", "rchar:") - before) / KIB);
    assert_shows(stage, "하던 게임");
}

static void measure(gconstpointer size)
{
    const guint games = GPOINTER_TO_UINT(size);
    g_autoptr(Stage) stage = NULL;

    fill_career(stored_path(), games);
    store_game("713", "123");
    stage = stage_open("");
    g_settings_set_boolean(stage->settings, "keep-records", TRUE);
    measure_launch(stage);
    time_opening(stage, "dialog", open_records);
    time_opening(stage, "dialog on the career page", open_career);
    open_career(stage);
    time_opening(stage, "list of past games", open_list);
    scroll_through(stage, games);
    stage_close_dialog(stage);
    reopen(stage, ROUNDS);
    print_memory("before 200 openings");
    reopen(stage, OPENINGS);
    print_memory("after 200 openings");
}

int main(int argc, char **argv)
{
    stage_init(&argc, &argv);
    g_test_add_data_func("/career/1000", GUINT_TO_POINTER(1000), measure);
    g_test_add_data_func("/career/10000", GUINT_TO_POINTER(10000), measure);
    g_test_add_data_func("/career/100000", GUINT_TO_POINTER(100000), measure);
    return stage_run();
}
