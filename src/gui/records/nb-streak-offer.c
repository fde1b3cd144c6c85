#include "gui/records/nb-streak-offer.h"

#include <glib/gi18n.h>

/* Lives as long as its bar. */
typedef struct {
    NbGameManager *manager;
    GSettings *settings;
} Offer;

static const Offer *offer_of(NbNoticeBar *bar)
{
    return g_object_get_data(G_OBJECT(bar), "offer");
}

/* A game that is given up may be replaced at once, and the line with it. */
static void finished_cb(NbNoticeBar *bar)
{
    const Offer *offer = offer_of(bar);
    const NbStore *store = nb_game_manager_get_store(offer->manager);

    if (nb_game_get_outcome(nb_game_manager_get_game(offer->manager)) != NB_OUTCOME_GAVE_UP &&
        nb_store_is_attached(store) && !nb_store_get_keeps_career(store) &&
        !g_settings_get_boolean(offer->settings, "streaks-offered")) {
        g_settings_set_boolean(offer->settings, "streaks-offered", TRUE);
        nb_notice_bar_show(bar, _("To count the days you win in a row, keep a career."),
                           _("Keep a Career"));
    }
}

static void mode_changed_cb(NbNoticeBar *bar)
{
    const NbGameManager *manager = offer_of(bar)->manager;
    NbGame *game = nb_game_manager_get_game(manager);

    nb_notice_bar_hide(bar);
    if (nb_game_manager_get_mode(manager)->choice == NB_CHOICE_DAY) {
        g_signal_handlers_disconnect_by_func(game, finished_cb, bar);
        g_signal_connect_object(game, "finished", G_CALLBACK(finished_cb), bar,
                                G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    }
}

static void clicked_cb(NbNoticeBar *bar)
{
    g_settings_set_boolean(offer_of(bar)->settings, "keep-records", TRUE);
}

void nb_streak_offer_follow(NbNoticeBar *bar, NbGameManager *manager, GSettings *settings)
{
    const Offer offer = {manager, settings};

    g_object_set_data_full(G_OBJECT(bar), "offer", g_memdup2(&offer, sizeof offer), g_free);
    g_signal_connect(bar, "clicked", G_CALLBACK(clicked_cb), NULL);
    g_signal_connect_object(manager, "notify::mode", G_CALLBACK(mode_changed_cb), bar,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(manager, "dealt", G_CALLBACK(nb_notice_bar_hide), bar,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(settings, "changed::keep-records", G_CALLBACK(nb_notice_bar_hide), bar,
                            G_CONNECT_SWAPPED);
    mode_changed_cb(bar);
}
