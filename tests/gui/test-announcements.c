/* What Orca 50 hears where GTK has a call for announcements: that call, and those changes of the
 * focused control that are less than 85% like the text before. */
#include "gui/a11y/nb-announce-call.h"
#include "gui/a11y/nb-announcer.h"
#include "gui/a11y/nb-reader-focus.h"
#include "gui/widgets.h"
#include "gui/widgets/nb-guess-panel.h"
#include "gui/window-fixture.h"

static GString *announced;

/* GTK's own call must bear having no accessibility bus, as here. */
static void note_cb(GtkAccessible *source, const char *text, int priority)
{
    const NbAnnounceFunc own = nb_announce_call_find();

    if (own != NULL) {
        own(source, text, priority);
    }
    g_string_append_printf(announced, "%s\n", text);
}

static void assert_announced(const char *part)
{
    WAIT_UNTIL(strstr(announced->str, part) != NULL);
    g_string_truncate(announced, 0);
}

/* The first news comes with the focus, as part of its description. */
static WindowFixture *open_and_listen(const char *options)
{
    WindowFixture *fixture = window_open(options);

    WAIT_UNTIL(nb_reader_focus_has_joined(GTK_WINDOW(fixture->window)));
    g_string_truncate(announced, 0);
    return fixture;
}

static void test_the_rule(void)
{
    g_assert_true(nb_change_may_go_unspoken("1회, 1 2 3, 1볼 1스트라이크, 1아웃",
                                            "2회, 1 2 4, 1볼 1스트라이크, 1아웃"));
    g_assert_false(
        nb_change_may_go_unspoken("1회, 1 2 3, 1볼 1스트라이크, 1아웃", "2회, 4 5 6, 낫싱"));
    g_assert_true(nb_change_may_go_unspoken("abcdefghijklm", "ABCDEFGHIJKxy"));
    g_assert_false(nb_change_may_go_unspoken("abcdefghijkl", "abcdefghijxy"));
    g_assert_false(nb_change_may_go_unspoken("", "news"));
}

static void test_like_hints_and_refusals(void)
{
    g_autoptr(WindowFixture) fixture = open_and_listen("--secret 713");
    g_autofree char *description = NULL;

    window_enter(fixture, "124");
    assert_announced("1회, 1 2 4, 1볼");
    window_enter(fixture, "125");
    assert_announced("2회, 1 2 5, 1볼");
    for (guint i = 0; i < 2; i++) {
        window_enter(fixture, "445");
        assert_announced("(중복: 4)");
    }
    description = window_spoken(fixture);
    g_assert_cmpstr(description, ==, "");
}

static void test_only_a_like_name_is_announced(void)
{
    g_autoptr(WindowFixture) fixture = open_and_listen("--secret 713");
    GtkWidget *focus = nb_reader_focus_get(GTK_WINDOW(fixture->window));

    nb_announce(focus, "A hint");
    nb_set_accessible_name(focus, "Player 1, your guess");
    WAIT_UNTIL(announced->len > 0);
    g_assert_cmpstr(announced->str, ==, "A hint\n");
    nb_announce(focus, "Another");
    nb_set_accessible_name(focus, "Player 2, your guess");
    assert_announced("Another. Player 2, your guess\n");
}

static void assert_is_exposed(GtkWidget *widget)
{
    for (; widget != NULL; widget = gtk_widget_get_parent(widget)) {
        g_assert_cmpint(gtk_accessible_get_accessible_role(GTK_ACCESSIBLE(widget)), !=,
                        GTK_ACCESSIBLE_ROLE_PRESENTATION);
    }
}

/* Orca cannot find the window of a button inside that role, and names the window at every key. */
static void test_keys_and_cells_are_exposed(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--secret 713");
    g_autoptr(GPtrArray) buttons = NULL;

    window_click(fixture, "메모");
    buttons = list_widgets(find_widget(fixture->window, NB_TYPE_GUESS_PANEL), GTK_TYPE_BUTTON);
    g_assert_cmpuint(buttons->len, >=, 36);
    for (guint i = 0; i < buttons->len; i++) {
        assert_is_exposed(buttons->pdata[i]);
    }
}

int main(int argc, char **argv)
{
    g_autoptr(GString) text = g_string_new(NULL);

    announced = text;
    window_init(&argc, &argv);
    nb_announce_call_replace(note_cb);
    g_test_add_func("/announcements/the-rule", test_the_rule);
    g_test_add_func("/announcements/like-hints-and-refusals", test_like_hints_and_refusals);
    g_test_add_func("/announcements/like-name", test_only_a_like_name_is_announced);
    g_test_add_func("/announcements/keys-and-cells", test_keys_and_cells_are_exposed);
    return window_run();
}
