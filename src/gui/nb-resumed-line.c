#include "gui/nb-resumed-line.h"

#include "gui/a11y/nb-announcer.h"

#include <glib/gi18n.h>

static G_DEFINE_QUARK(nb_resumed_game, resumed_game)

static guint count_turns(const NbGameState *game)
{
    guint count = 0;

    for (guint i = 0; i < game->sides->len; i++) {
        count += nb_game_state_get_side(game, i)->turns->len;
    }
    return count;
}

static void resumed_cb(NbNoticeBar *bar, NbLobby *lobby)
{
    NbGameState *game = nb_match_snapshot(nb_lobby_get_match(lobby));
    g_autofree char *rules = nb_rules_describe(game->rules);

    g_object_set_qdata_full(G_OBJECT(bar), resumed_game_quark(), game,
                            (GDestroyNotify)nb_game_state_free);
    nb_notice_bar_show(bar, _("Your last game is back."), _("Start Afresh"));
    nb_announce(GTK_WIDGET(bar), rules);
    nb_announce(GTK_WIDGET(bar), _("Up and Down read the guesses so far."));
}

static void game_changed_cb(NbNoticeBar *bar, const NbGameState *game)
{
    const NbGameState *resumed = g_object_get_qdata(G_OBJECT(bar), resumed_game_quark());

    if (resumed != NULL &&
        (!nb_game_state_has_progress(game) || count_turns(game) != count_turns(resumed))) {
        nb_notice_bar_hide(bar);
    }
}

/* Where only the first try counts, dropping it unrecorded would grant a second. */
static void start_afresh_cb(NbWindow *window)
{
    if (nb_lobby_get_mode(nb_window_get_lobby(window))->remembers_result) {
        gtk_widget_activate_action(GTK_WIDGET(window), "win.new-game", NULL);
        return;
    }
    nb_lobby_deal(nb_window_get_lobby(window),
                  nb_game_actions_next_rules(nb_window_get_game_actions(window)), NULL);
}

void nb_resumed_line_install(NbNoticeBar *bar, NbWindow *window)
{
    NbLobby *lobby = nb_window_get_lobby(window);

    g_signal_connect_object(lobby, "resumed", G_CALLBACK(resumed_cb), bar, G_CONNECT_SWAPPED);
    g_signal_connect_object(lobby, "game-changed", G_CALLBACK(game_changed_cb), bar,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(lobby, "switched", G_CALLBACK(nb_notice_bar_hide), bar,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(bar, "clicked", G_CALLBACK(start_afresh_cb), window, G_CONNECT_SWAPPED);
}
