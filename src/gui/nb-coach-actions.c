#include "gui/nb-coach-actions.h"

#include "gui/coach/nb-review-dialog.h"
#include "gui/dialogs/nb-question.h"
#include "gui/widgets/nb-action.h"

#include <glib/gi18n.h>

static void coach_cb(NbWindow *window)
{
    nb_page_ask_coach(nb_window_get_page(window));
}

static const NbGameState *find_last_game(NbLobby *lobby)
{
    GListModel *records = G_LIST_MODEL(nb_lobby_get_records(lobby));

    for (guint left = g_list_model_get_n_items(records); left > 0; left--) {
        g_autoptr(NbRecord) record = g_list_model_get_item(records, left - 1);

        if (g_str_equal(nb_record_get_game(record)->mode, nb_lobby_get_mode(lobby)->name)) {
            return nb_record_get_game(record);
        }
    }
    return NULL;
}

/* Until the first guess of a new game, the one before is what the player means. */
static const NbGameState *choose_game(NbLobby *lobby, const NbGameState *in_hand)
{
    if (in_hand->outcome == NB_OUTCOME_UNFINISHED && !nb_game_state_has_progress(in_hand)) {
        return find_last_game(lobby);
    }
    return in_hand;
}

static void review_cb(NbWindow *window)
{
    NbLobby *lobby = nb_window_get_lobby(window);
    g_autoptr(NbGameState) in_hand = nb_match_snapshot(nb_lobby_get_match(lobby));
    const NbGameState *game = choose_game(lobby, in_hand);
    const NbQuestionText notice = {
        .heading = _("You can review a game once you have played it to the end."),
        .cancel = _("Keep Playing")};

    if (game == NULL || !nb_review_dialog_open(GTK_WIDGET(window), game)) {
        nb_question_ask(GTK_WIDGET(window), &notice);
    }
}

/* The first game changes as it is dealt, before the lobby has a match to show. */
static void refresh_cb(NbWindow *window)
{
    NbLobby *lobby = nb_window_get_lobby(window);
    const NbMode *mode = nb_lobby_get_mode(lobby);
    g_autoptr(NbGameState) game = NULL;

    if (nb_lobby_get_match(lobby) == NULL) {
        return;
    }
    game = nb_match_snapshot(nb_lobby_get_match(lobby));
    nb_action_set_enabled(G_ACTION_MAP(window), "coach",
                          mode->has_coach && game->outcome == NB_OUTCOME_UNFINISHED);
    nb_action_set_enabled(G_ACTION_MAP(window), "review", mode->has_review);
}

void nb_coach_actions_install(NbWindow *window)
{
    const char *const signals[] = {"switched", "game-changed"};

    nb_action_add(G_ACTION_MAP(window), g_simple_action_new("coach", NULL), G_CALLBACK(coach_cb),
                  G_OBJECT(window));
    nb_action_add(G_ACTION_MAP(window), g_simple_action_new("review", NULL), G_CALLBACK(review_cb),
                  G_OBJECT(window));
    for (gsize i = 0; i < G_N_ELEMENTS(signals); i++) {
        g_signal_connect_object(nb_window_get_lobby(window), signals[i], G_CALLBACK(refresh_cb),
                                window, G_CONNECT_SWAPPED);
    }
}
