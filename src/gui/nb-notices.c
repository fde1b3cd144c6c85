#include "gui/nb-notices.h"

#include "gui/a11y/nb-announcer.h"
#include "gui/dialogs/nb-question.h"

#include <glib/gi18n.h>

static void trouble_changed_cb(NbNoticeBar *bar, const NbStore *store)
{
    const GError *trouble = nb_store_get_trouble(store);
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

static NbGameManager *manager_of(NbNoticeBar *bar)
{
    return nb_window_get_manager(NB_WINDOW(gtk_widget_get_root(GTK_WIDGET(bar))));
}

static void store_bound_cb(NbNoticeBar *bar, NbStore *store)
{
    nb_notice_bar_hide(bar);
    if (nb_store_get_trouble(store) != NULL) {
        trouble_changed_cb(bar, store);
    }
    if (nb_store_get_set_aside_path(store) != NULL) {
        set_aside_cb(bar, store);
    }
}

static void manager_changed_cb(NbWindow *window, G_GNUC_UNUSED GParamSpec *property,
                               GSignalGroup *signals)
{
    if (nb_window_get_manager(window) != NULL) {
        g_signal_group_set_target(signals,
                                  nb_game_manager_get_store(nb_window_get_manager(window)));
    }
}

static void follow_store(NbWindow *window, NbNoticeBar *bar)
{
    GSignalGroup *signals = g_signal_group_new(NB_TYPE_STORE);

    g_signal_group_connect_swapped(signals, "replaced", G_CALLBACK(replaced_cb), bar);
    g_signal_group_connect_swapped(signals, "trouble-changed", G_CALLBACK(trouble_changed_cb), bar);
    g_signal_group_connect_swapped(signals, "set-aside", G_CALLBACK(set_aside_cb), bar);
    g_signal_connect_swapped(signals, "bind", G_CALLBACK(store_bound_cb), bar);
    g_signal_connect_object(window, "notify::manager", G_CALLBACK(manager_changed_cb), signals,
                            G_CONNECT_DEFAULT);
    g_object_set_data_full(G_OBJECT(bar), "store", signals, g_object_unref);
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
    follow_store(window, trouble);
    g_signal_connect(trouble, "clicked", G_CALLBACK(nb_notice_bar_hide), NULL);
    nb_window_follow(window, "notify::resumed", G_CALLBACK(resumed_changed_cb), resumed);
    g_signal_connect(resumed, "clicked", G_CALLBACK(start_afresh_cb), NULL);
}
