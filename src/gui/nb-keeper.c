#include "gui/nb-keeper.h"

static GPtrArray *recall_cb(NbStore *store, const char *mode)
{
    return nb_store_recall(store, mode);
}

static void game_changed_cb(NbStore *store, const NbGameState *game)
{
    nb_store_save(store, game, nb_mode_find(game->mode)->remembers_result);
}

/* What the player has cleared from the list must not turn up in a career that begins later. */
static void records_changed_cb(NbStore *store, G_GNUC_UNUSED guint position, guint removed)
{
    if (removed > 0) {
        nb_store_forget_results(store);
    }
}

static void tell_store_cb(NbStore *store, const char *key, GSettings *settings)
{
    nb_store_set_keeps_career(store, g_settings_get_boolean(settings, key));
}

static void tell_lobby_cb(NbLobby *lobby, const char *key, GSettings *settings)
{
    nb_lobby_set_career(lobby, g_settings_get_boolean(settings, key));
}

static void follow_setting(NbStore *store, NbLobby *lobby, GSettings *settings)
{
    g_signal_connect_object(settings, "changed::keep-records", G_CALLBACK(tell_store_cb), store,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(settings, "changed::keep-records", G_CALLBACK(tell_lobby_cb), lobby,
                            G_CONNECT_SWAPPED);
    tell_store_cb(store, "keep-records", settings);
    tell_lobby_cb(lobby, "keep-records", settings);
}

NbStore *nb_keeper_open_store(NbLobby *lobby, GSettings *settings, const NbOptions *options)
{
    g_autofree char *path = NULL;
    NbStore *store = NULL;

    if (options->secrets == NULL) {
        path = nb_store_dup_default_path();
    }
    store = nb_store_new(path, &nb_system_time);
    g_signal_connect_object(lobby, "recall", G_CALLBACK(recall_cb), store, G_CONNECT_SWAPPED);
    g_signal_connect_object(lobby, "game-changed", G_CALLBACK(game_changed_cb), store,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(nb_lobby_get_records(lobby), "items-changed",
                            G_CALLBACK(records_changed_cb), store, G_CONNECT_SWAPPED);
    if (path != NULL) {
        follow_setting(store, lobby, settings);
    }
    return store;
}
