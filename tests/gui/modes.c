#include "gui/modes.h"

#include "gui/widgets.h"
#include "modes/duel/nb-duel.h"
#include "modes/reverse/nb-reverse.h"

NbGameState *window_dup_state(const WindowFixture *fixture)
{
    return nb_game_dup_state(nb_game_manager_get_game(window_manager(fixture)));
}

NbCodeText window_secret(const WindowFixture *fixture, guint side)
{
    g_autoptr(NbGameState) game = window_dup_state(fixture);

    return nb_code_text(nb_game_state_get_side(game, side)->secret);
}

static gboolean is_thinking(NbGame *match)
{
    if (NB_IS_DUEL(match)) {
        return nb_duel_awaits_computer(NB_DUEL(match));
    }
    return NB_IS_REVERSE(match) && nb_reverse_get_stage(NB_REVERSE(match)) == NB_REVERSE_THINKING;
}

void window_await_computer(const WindowFixture *fixture)
{
    WAIT_UNTIL(!is_thinking(nb_game_manager_get_game(window_manager(fixture))));
    settle();
}

void window_type(const WindowFixture *fixture, const char *digits)
{
    for (const char *at = digits; *at != '\0'; at++) {
        window_await_computer(fixture);
        nb_page_type_digit(nb_window_get_page(NB_WINDOW(fixture->window)), (guint)(*at - '0'));
    }
    window_await_computer(fixture);
}

void window_pick_row(const WindowFixture *fixture, const char *part)
{
    g_autoptr(GPtrArray) rows = list_widgets(window_top(fixture), GTK_TYPE_LIST_BOX_ROW);

    g_ptr_array_extend_and_steal(rows, list_widgets(window_top(fixture), GTK_TYPE_FLOW_BOX_CHILD));
    for (guint i = 0; i < rows->len; i++) {
        if (shows(g_ptr_array_index(rows, i), part)) {
            gtk_widget_activate(g_ptr_array_index(rows, i));
            settle();
            return;
        }
    }
    g_error("No row \"%s\" among:\n%s", part, read_labels(window_top(fixture)));
}

void window_miss(const WindowFixture *fixture, guint count)
{
    g_autoptr(NbGameState) game = window_dup_state(fixture);
    const guint secret = nb_code_index(game->rules, nb_game_state_get_side(game, 0)->secret);
    const guint first = secret + 1 + nb_game_state_count_attempts(game);

    for (guint i = first; i < first + count; i++) {
        const NbCode miss = nb_code_at(game->rules, i % nb_rules_count_codes(game->rules));

        window_enter(fixture, nb_code_text(miss).str);
        window_await_computer(fixture);
    }
}

char *window_read_clipboard(const WindowFixture *fixture)
{
    GdkContentProvider *content =
        gdk_clipboard_get_content(gtk_widget_get_clipboard(fixture->window));
    g_auto(GValue) text = G_VALUE_INIT;

    g_assert_nonnull(content);
    g_assert_true(
        gdk_content_provider_get_value(content, g_value_init(&text, G_TYPE_STRING), NULL));
    return g_value_dup_string(&text);
}

static void read_all(GtkWidget *widget, GString *text)
{
    g_autofree char *name = read_name(widget);
    g_autofree char *news = read_accessible(widget, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION);

    g_string_append_printf(text, "%s\n%s\n", name, news);
    if (GTK_IS_LABEL(widget)) {
        g_string_append_printf(text, "%s\n", gtk_label_get_text(GTK_LABEL(widget)));
    } else if (GTK_IS_EDITABLE(widget)) {
        g_string_append_printf(text, "%s\n", gtk_editable_get_text(GTK_EDITABLE(widget)));
    }
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
         child = gtk_widget_get_next_sibling(child)) {
        read_all(child, text);
    }
}

char *window_read_everything(const WindowFixture *fixture)
{
    GString *text = g_string_new(NULL);

    read_all(window_top(fixture), text);
    return g_string_free(text, FALSE);
}

/* The hour is read once: the zones must stay exactly a day apart. */
void set_noon(int days_ago)
{
    static int hours_east = -1;
    g_autofree char *zone = NULL;

    if (hours_east < 0) {
        hours_east = (int)(36 - g_get_real_time() / G_TIME_SPAN_HOUR % 24) % 24;
        hours_east = MAX(hours_east, 1); /* no zone is a whole day behind */
    }
    zone = g_strdup_printf("NOON%+d", 24 * days_ago - hours_east);
    g_setenv("TZ", zone, TRUE);
}
