#include "gui/nb-mode-actions.h"

#include "gui/modes/nb-challenge-dialog.h"
#include "gui/modes/nb-days-dialog.h"
#include "gui/modes/nb-modes-dialog.h"
#include "gui/widgets/nb-action.h"
#include "gui/widgets/nb-share-button.h"

#include <glib/gi18n.h>

static NbRules next_rules(const NbWindow *window)
{
    return nb_game_actions_next_rules(nb_window_get_game_actions(window));
}

static void modes_cb(NbWindow *window)
{
    nb_dialog_present(nb_modes_dialog_new(nb_window_get_lobby(window)), GTK_WIDGET(window));
}

static void choose_cb(NbWindow *window)
{
    NbLobby *lobby = nb_window_get_lobby(window);

    if (nb_lobby_get_mode(lobby)->choice == NB_CHOICE_DAY) {
        nb_dialog_present(nb_days_dialog_new(lobby), GTK_WIDGET(window));
    } else {
        nb_dialog_present(nb_challenge_dialog_new(next_rules(window).allow_zero),
                          GTK_WIDGET(window));
    }
}

/* Whoever picks a mode that is played from a code has one in hand, or wants one. */
static void mode_cb(NbWindow *window, GVariant *name)
{
    NbLobby *lobby = nb_window_get_lobby(window);
    const NbMode *mode = nb_mode_find(g_variant_get_string(name, NULL));

    if (mode == NULL) {
        return;
    }
    if (mode != nb_lobby_get_mode(lobby)) {
        nb_lobby_enter(lobby, mode, next_rules(window));
    }
    if (mode->choice == NB_CHOICE_CODE && !nb_lobby_has_progress(lobby, mode)) {
        choose_cb(window);
    }
}

/* A game's text begins with the day or the code that it was chosen by. */
static gboolean is_in_hand(const NbGameState *game, const char *choice)
{
    return game->outcome == NB_OUTCOME_UNFINISHED &&
           nb_mode_find(game->mode)->choice != NB_CHOICE_NONE &&
           g_str_has_prefix(game->mode_text, choice);
}

/* Choosing the game in hand again is no reason to give it up. */
static void play_choice_cb(NbWindow *window, GVariant *choice)
{
    g_autoptr(NbGameState) game =
        nb_match_snapshot(nb_lobby_get_match(nb_window_get_lobby(window)));
    const char *text = g_variant_get_string(choice, NULL);

    if (!is_in_hand(game, text)) {
        nb_game_actions_start(nb_window_get_game_actions(window), game->rules, text);
    }
}

static void invitation_cb(NbWindow *window, GVariant *text)
{
    NbLobby *lobby = nb_window_get_lobby(window);
    g_autofree char *choice = NULL;
    const NbMode *mode = nb_mode_find_invitation(g_variant_get_string(text, NULL), &choice, NULL);

    if (mode == NULL) {
        return;
    }
    if (!nb_lobby_has_progress(lobby, mode)) {
        nb_lobby_enter_afresh(lobby, mode, next_rules(window), choice);
        return;
    }
    nb_lobby_enter(lobby, mode, next_rules(window));
    gtk_widget_activate_action(GTK_WIDGET(window), "win.play-choice", "s", choice);
}

static void share_cb(NbWindow *window)
{
    g_autofree char *text = nb_lobby_dup_share(nb_window_get_lobby(window));

    nb_share_text(GTK_WIDGET(window), text);
}

/* The first game changes as it is dealt, before the lobby has a match to show. */
static void refresh_cb(NbWindow *window)
{
    NbLobby *lobby = nb_window_get_lobby(window);
    g_autofree char *share = NULL;

    if (nb_lobby_get_match(lobby) == NULL) {
        return;
    }
    share = nb_lobby_dup_share(lobby);
    nb_action_set_enabled(G_ACTION_MAP(window), "share", share != NULL);
    nb_action_set_enabled(G_ACTION_MAP(window), "choose", nb_lobby_offers_choice(lobby));
}

static void fill_menu_cb(NbLobby *lobby, GMenu *menu)
{
    const NbMode *mode = nb_lobby_get_mode(lobby);

    g_menu_remove_all(menu);
    g_menu_append(menu, _("Game Modes"), "win.modes");
    if (mode != NULL && nb_lobby_offers_choice(lobby)) {
        g_menu_append(menu, _(mode->choice_label), "win.choose");
    }
    if (mode != NULL && mode->share_label != NULL) {
        g_menu_append(menu, _(mode->share_label), "win.share");
    }
}

static void add(NbWindow *window, const char *name, const GVariantType *type, GCallback activate)
{
    nb_action_add(G_ACTION_MAP(window), g_simple_action_new(name, type), activate,
                  G_OBJECT(window));
}

void nb_mode_actions_install(NbWindow *window, GMenu *menu)
{
    const char *const signals[] = {"switched", "career-changed", "game-changed"};
    NbLobby *lobby = nb_window_get_lobby(window);

    add(window, "modes", NULL, G_CALLBACK(modes_cb));
    add(window, "mode", G_VARIANT_TYPE_STRING, G_CALLBACK(mode_cb));
    add(window, "choose", NULL, G_CALLBACK(choose_cb));
    add(window, "play-choice", G_VARIANT_TYPE_STRING, G_CALLBACK(play_choice_cb));
    add(window, "invitation", G_VARIANT_TYPE_STRING, G_CALLBACK(invitation_cb));
    add(window, "share", NULL, G_CALLBACK(share_cb));
    for (gsize i = 0; i < G_N_ELEMENTS(signals); i++) {
        g_signal_connect_object(lobby, signals[i], G_CALLBACK(refresh_cb), window,
                                G_CONNECT_SWAPPED);
    }
    g_signal_connect_object(lobby, "switched", G_CALLBACK(fill_menu_cb), menu, G_CONNECT_DEFAULT);
    g_signal_connect_object(lobby, "career-changed", G_CALLBACK(fill_menu_cb), menu,
                            G_CONNECT_DEFAULT);
}
