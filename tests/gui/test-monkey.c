/* Endurance: any warning is fatal, and closing the fixture checks that all is finalized.
 * MONKEY_INPUTS and MONKEY_SEED change the run. */
#include "gui/dialogs/nb-dialog.h"
#include "gui/monkey.h"
#include "gui/room.h"

#include <malloc.h>

enum { USUAL_INPUTS = 1500, USUAL_SEED = 1, REPORTS = 12 };

#ifdef __SANITIZE_ADDRESS__
/* NOLINTNEXTLINE(bugprone-reserved-identifier): ASan's own name; gcc ships no header for it. */
size_t __sanitizer_get_current_allocated_bytes(void);
#define HEAP_IN_USE() __sanitizer_get_current_allocated_bytes()
#else
#define HEAP_IN_USE() mallinfo2().uordblks
#endif

static guint read_number(const char *variable, guint usual)
{
    if (g_getenv(variable) == NULL) {
        return usual;
    }
    return (guint)g_ascii_strtoull(g_getenv(variable), NULL, 10);
}

static NbGameManager *get_manager(const Monkey *monkey)
{
    return nb_application_get_manager(monkey->fixture->application);
}

/* Whatever happened, the keyboard still has somewhere to go. */
static void check_focus(const Monkey *monkey)
{
    GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(monkey->fixture->window));

    g_assert_true(focus != NULL || window_top(monkey->fixture) != monkey->fixture->window);
}

static void play(Monkey *monkey, guint until, GHashTable *seen)
{
    while (monkey->inputs < until) {
        monkey_move(monkey);
        check_focus(monkey);
        g_hash_table_add(seen, (gpointer)G_OBJECT_TYPE_NAME(window_top(monkey->fixture)));
    }
}

/* With the dialogs closed and the list of records cleared, which grows by design. */
static void report_heap(const Monkey *monkey)
{
    nb_dialog_close_all(GTK_WINDOW(monkey->fixture->window));
    nb_game_manager_clear_records(get_manager(monkey));
    wait_for_frame(monkey->fixture->window);
    g_test_message("%u inputs: %zu KiB of heap in use", monkey->inputs, HEAP_IN_USE() / 1024);
}

/* Each stretch starts in another mode, so that even a short run is in them all. */
static void enter_mode(const Monkey *monkey, guint stretch)
{
    window_enter_mode(monkey->fixture, nb_mode_at(stretch % monkey_count_modes()),
                      (NbRules){3, FALSE});
    if (nb_game_manager_get_mode(get_manager(monkey)) == nb_mode_of_room()) {
        nb_host_open(nb_host_of(monkey->fixture->window));
        window_fill_room(monkey->fixture, 3);
        window_act(monkey->fixture, "win.new-game");
    }
}

static void test_monkey(void)
{
    const guint inputs = read_number("MONKEY_INPUTS", USUAL_INPUTS);
    g_autoptr(GRand) rand = g_rand_new_with_seed(read_number("MONKEY_SEED", USUAL_SEED));
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(WindowFixture) fixture = window_open("");
    Monkey monkey = {fixture, rand, 0};

    /* GTK 4.8 itself leaks a GTask on pasting from an empty clipboard. */
    gdk_clipboard_set_text(gtk_widget_get_clipboard(fixture->window), "1 2 3");
    for (guint stretch = 0; stretch < REPORTS; stretch++) {
        enter_mode(&monkey, stretch);
        play(&monkey, inputs * (stretch + 1) / REPORTS, seen);
        report_heap(&monkey);
    }
    g_test_message("%u kinds of window seen", g_hash_table_size(seen));
    g_assert_cmpuint(g_hash_table_size(seen), >=, 5);
}

int main(int argc, char **argv)
{
    window_init(&argc, &argv);
    g_test_add_func("/monkey", test_monkey);
    return window_run();
}
