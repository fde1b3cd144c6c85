#include "gui/nb-notices.h"

#include "gui/a11y/nb-announcer.h"

#include <glib/gi18n.h>

static NbWindow *window_of(NbNoticeBar *bar)
{
    return NB_WINDOW(gtk_widget_get_root(GTK_WIDGET(bar)));
}

static NbGameManager *manager_of(NbNoticeBar *bar)
{
    return nb_window_get_manager(window_of(bar));
}

/* The player's, or else the class's. */
static const GError *find_trouble(NbNoticeBar *bar)
{
    const GError *own = nb_store_get_trouble(nb_game_manager_get_store(manager_of(bar)));
    const NbStore *class_store = nb_property_get_pointer(
        nb_players_get_classroom(nb_window_get_players(window_of(bar))), "store");

    if (own != NULL || class_store == NULL) {
        return own;
    }
    return nb_store_get_trouble(class_store);
}

static void trouble_changed_cb(NbNoticeBar *bar)
{
    const GError *trouble = find_trouble(bar);
    g_autofree char *text = NULL;

    if (trouble == NULL) {
        nb_notice_bar_hide(bar);
        nb_announce(GTK_WIDGET(bar), _("Games are being saved again."));
        return;
    }
    text = g_strjoin(" ", _("Games are not being saved."), trouble->message, NULL);
    nb_notice_bar_show(bar, text, _("OK"));
}

static void tell_of_damage_cb(NbStore *store, GtkWidget *window)
{
    g_autofree char *path = g_filename_display_name(nb_store_get_set_aside_path(store));
    const guint saved = nb_store_count_salvaged(store);
    g_autofree char *body = g_strdup_printf(
        ngettext("%u game was saved from it. The damaged file is now here, unchanged:\n%s",
                 "%u games were saved from it. The damaged file is now here, unchanged:\n%s",
                 saved),
        saved, path);

    g_object_set_data(G_OBJECT(store), "damage-told", store);
    g_signal_handlers_disconnect_by_func(window, tell_of_damage_cb, store);
    nb_question_tell(
        window, _("The file of stored games was damaged, so a new one takes its place."), body);
}

/* At launch the damage is found before there is a window to stand in front of. */
static void set_aside_cb(NbNoticeBar *bar, NbStore *store)
{
    GtkWidget *window = GTK_WIDGET(gtk_widget_get_root(GTK_WIDGET(bar)));

    if (gtk_widget_get_mapped(window)) {
        tell_of_damage_cb(store, window);
    } else {
        g_signal_connect_object(window, "map", G_CALLBACK(tell_of_damage_cb), store,
                                G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    }
}

static void replaced_cb(NbNoticeBar *bar)
{
    nb_notice_bar_show(bar,
                       _("The file of stored games was removed or replaced. The games since launch "
                         "are saved again."),
                       _("OK"));
}

/* At launch, a player's file that cannot be opened gets the question before play instead. */
static void store_bound_cb(NbNoticeBar *bar, NbStore *store)
{
    const gboolean gets_question =
        !gtk_widget_get_mapped(GTK_WIDGET(window_of(bar))) &&
        !nb_store_is_attached(nb_game_manager_get_store(manager_of(bar)));

    nb_notice_bar_hide(bar);
    if (find_trouble(bar) != NULL && !gets_question) {
        trouble_changed_cb(bar);
    }
    if (nb_store_get_set_aside_path(store) != NULL &&
        g_object_get_data(G_OBJECT(store), "damage-told") == NULL) {
        set_aside_cb(bar, store);
    }
}

/* The class's store may be open before the window has its first manager. */
static void aim_cb(NbNoticeBar *bar)
{
    NbClassroom *classroom = NULL;

    if (window_of(bar) == NULL || manager_of(bar) == NULL) {
        return;
    }
    classroom = nb_players_get_classroom(nb_window_get_players(window_of(bar)));
    g_signal_group_set_target(g_object_get_data(G_OBJECT(bar), "store"),
                              nb_game_manager_get_store(manager_of(bar)));
    g_signal_group_set_target(g_object_get_data(G_OBJECT(bar), "class-store"),
                              nb_property_get_pointer(classroom, "store"));
}

static void follow_store(NbNoticeBar *bar, const char *key)
{
    GSignalGroup *signals = g_signal_group_new(NB_TYPE_STORE);

    g_signal_group_connect_swapped(signals, "replaced", G_CALLBACK(replaced_cb), bar);
    g_signal_group_connect_swapped(signals, "trouble-changed", G_CALLBACK(trouble_changed_cb), bar);
    g_signal_group_connect_swapped(signals, "set-aside", G_CALLBACK(set_aside_cb), bar);
    g_signal_connect_swapped(signals, "bind", G_CALLBACK(store_bound_cb), bar);
    g_object_set_data_full(G_OBJECT(bar), key, signals, g_object_unref);
}

static void resumed_changed_cb(NbNoticeBar *bar)
{
    g_autofree char *rules = nb_rules_describe(nb_game_manager_get_rules(manager_of(bar)));

    if (!nb_property_get_flag(manager_of(bar), "resumed")) {
        nb_notice_bar_hide(bar);
        return;
    }
    nb_notice_bar_show(bar, _("Your last game is back."), _("Start Afresh"));
    nb_announce(GTK_WIDGET(bar), rules);
    nb_announce(GTK_WIDGET(bar), _("Up and Down read the guesses so far."));
}

static void start_afresh_cb(NbNoticeBar *bar)
{
    if (!nb_game_manager_start_afresh(manager_of(bar))) {
        gtk_widget_activate_action(GTK_WIDGET(bar), "win.new-game", NULL);
    }
}

void nb_notices_install(NbWindow *window, NbNoticeBar *trouble, NbNoticeBar *resumed)
{
    follow_store(trouble, "store");
    follow_store(trouble, "class-store");
    g_signal_connect_object(window, "notify::manager", G_CALLBACK(aim_cb), trouble,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(nb_players_get_classroom(nb_window_get_players(window)),
                            "notify::store", G_CALLBACK(aim_cb), trouble, G_CONNECT_SWAPPED);
    g_signal_connect(trouble, "clicked", G_CALLBACK(nb_notice_bar_hide), NULL);
    nb_window_follow(window, "notify::resumed", G_CALLBACK(resumed_changed_cb), resumed);
    g_signal_connect(resumed, "clicked", G_CALLBACK(start_afresh_cb), NULL);
}

static gboolean has_other_players(const NbPlayers *players)
{
    for (guint slot = NB_FIRST_SLOT; slot <= NB_LAST_SLOT; slot++) {
        if (slot != nb_players_get_slot(players) &&
            nb_roster_has_file(nb_players_get_roster(players), slot)) {
            return TRUE;
        }
    }
    return nb_players_get_slot(players) != NB_FIRST_SLOT;
}

/* The list may be closed with nobody chosen, so the line above the game tells the trouble. */
static void choose_player_cb(NbWindow *window)
{
    g_signal_emit_by_name(nb_game_manager_get_store(nb_window_get_manager(window)),
                          "trouble-changed");
    gtk_widget_activate_action(GTK_WIDGET(window), "win.players", NULL);
}

static void await_answer(NbQuestion *question, NbWindow *window)
{
    g_signal_connect_object(question, "answered::cancel", G_CALLBACK(gtk_window_destroy), window,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(question, "answered::other", G_CALLBACK(choose_player_cb), window,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(question, "answered::accept", G_CALLBACK(nb_players_close),
                            nb_window_get_players(window), G_CONNECT_SWAPPED);
}

NbQuestion *nb_notices_ask_to_play_unsaved(NbWindow *window)
{
    const NbStore *store = nb_game_manager_get_store(nb_window_get_manager(window));
    NbQuestionText text = {
        .heading = _("The stored games cannot be opened. Play without saving anything?"),
        .cancel = _("Quit"),
        .accept = _("Play Without Saving"),
    };
    NbQuestion *question = NULL;

    if (nb_store_is_attached(store) || nb_store_get_trouble(store) == NULL) {
        return NULL;
    }
    text.body = nb_store_get_trouble(store)->message;
    if (has_other_players(nb_window_get_players(window))) {
        text.other = _("Choose Another Player");
    }
    question = nb_question_ask(GTK_WIDGET(window), &text);
    await_answer(question, window);
    return question;
}

/* The size, the difficulty and the player are remembered unasked, and not worth a dialog. */
static void setting_changed_cb(GtkWidget *window, const char *key, GSettings *settings)
{
    if (!g_str_has_prefix(key, "window-") && !g_str_equal(key, "digits") &&
        !g_str_equal(key, "player")) {
        g_signal_handlers_disconnect_by_func(settings, setting_changed_cb, window);
        nb_question_tell(
            window, _("Preferences cannot be saved, and last only until you quit."),
            _("There is no session bus. Start the game from your own desktop, without sudo."));
    }
}

/* dconf reads its file directly, but writes only through the bus. */
void nb_notices_watch_settings(NbWindow *window)
{
    GApplication *application = G_APPLICATION(gtk_window_get_application(GTK_WINDOW(window)));
    GSettings *settings = nb_window_get_settings(window);
    g_autoptr(GObject) backend = NULL;

    g_object_get(settings, "backend", &backend, NULL);
    if (g_application_get_dbus_connection(application) == NULL &&
        g_str_equal(G_OBJECT_TYPE_NAME(backend), "DConfSettingsBackend")) {
        g_settings_delay(settings);
        g_signal_connect_object(settings, "changed", G_CALLBACK(setting_changed_cb), window,
                                G_CONNECT_SWAPPED);
    }
}
