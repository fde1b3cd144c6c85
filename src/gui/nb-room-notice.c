#include "gui/nb-room-notice.h"

#include "gui/pages/room/nb-host.h"

#include <glib/gi18n.h>

static NbWindow *window_of(NbNoticeBar *bar)
{
    return NB_WINDOW(gtk_widget_get_root(GTK_WIDGET(bar)));
}

static gboolean shows_room(const NbWindow *window)
{
    return nb_game_manager_get_mode(nb_window_get_manager(window)) == nb_mode_of_room();
}

static void show_cb(NbNoticeBar *bar)
{
    const gboolean is_elsewhere = !shows_room(window_of(bar));

    if (is_elsewhere && nb_property_get_flag(nb_host_of(bar), "is-adrift")) {
        nb_notice_bar_show(bar, _("The room’s address has changed."), _("Back to the Room"));
    } else if (is_elsewhere && nb_property_get_flag(nb_host_of(bar), "is-open")) {
        nb_notice_bar_show(bar, _("A room is open."), _("Back to the Room"));
    } else if (is_elsewhere && nb_host_has_left_room(nb_host_of(bar))) {
        nb_notice_bar_show(bar, _("A room was not closed."), _("Reopen the Room"));
    } else {
        nb_notice_bar_hide(bar);
    }
}

static void clicked_cb(NbNoticeBar *bar)
{
    gtk_widget_activate_action(GTK_WIDGET(bar), "win.mode", "s", nb_mode_of_room()->name);
    if (nb_host_has_left_room(nb_host_of(bar))) {
        nb_host_open(nb_host_of(bar));
    }
}

/* Only choosing the room opens it: a change of player may enter its mode too. */
static void mode_chosen_cb(NbWindow *window, GVariant *name)
{
    if (nb_mode_find(g_variant_get_string(name, NULL)) == nb_mode_of_room()) {
        nb_host_enter(nb_host_of(window));
    }
}

static gboolean close_request_cb(NbWindow *window)
{
    NbHost *host = nb_host_of(window);

    if (nb_property_get_flag(host, "is-open")) {
        nb_host_ask_to_close(host, TRUE);
    }
    return nb_property_get_flag(host, "is-open");
}

static gboolean has_stored_room(NbPlayers *players)
{
    g_autofree char *path = nb_roster_dup_class_path(nb_players_get_roster(players));

    return path != NULL && g_file_test(path, G_FILE_TEST_EXISTS) &&
           nb_room_is_stored(nb_store_get_progress(nb_players_get_class_store(players)));
}

static void first_painted_cb(NbNoticeBar *bar, GdkFrameClock *clock)
{
    g_signal_handlers_disconnect_by_func(clock, first_painted_cb, bar);
    if (has_stored_room(nb_window_get_players(window_of(bar)))) {
        nb_host_get_hosting(nb_host_of(bar));
        show_cb(bar);
    }
}

static void realize_cb(NbNoticeBar *bar, GtkWidget *window)
{
    g_signal_connect_object(gtk_widget_get_frame_clock(window), "after-paint",
                            G_CALLBACK(first_painted_cb), bar, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

void nb_room_notice_install(NbWindow *window, NbNoticeBar *bar)
{
    NbHost *host = nb_host_install(GTK_WINDOW(window),
                                   nb_players_get_classroom(nb_window_get_players(window)));

    g_signal_connect_object(host, "notify::is-adrift", G_CALLBACK(show_cb), bar, G_CONNECT_SWAPPED);
    g_signal_connect_object(host, "notify::is-open", G_CALLBACK(show_cb), bar, G_CONNECT_SWAPPED);
    nb_window_follow(window, "notify::mode", G_CALLBACK(show_cb), bar);
    g_signal_connect(bar, "clicked", G_CALLBACK(clicked_cb), NULL);
    g_signal_connect_object(g_action_map_lookup_action(G_ACTION_MAP(window), "mode"), "activate",
                            G_CALLBACK(mode_chosen_cb), window, G_CONNECT_SWAPPED);
    g_signal_connect(window, "close-request", G_CALLBACK(close_request_cb), NULL);
    g_signal_connect_object(window, "realize", G_CALLBACK(realize_cb), bar,
                            G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}
