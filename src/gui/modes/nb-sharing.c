#include "gui/modes/nb-sharing.h"

#include "gui/dialogs/nb-question.h"
#include "gui/widgets/nb-share-button.h"
#include "modes/challenge/nb-challenge.h"
#include "play/nb-ledger.h"

#include <glib/gi18n.h>

/* It belongs to what is on the clipboard, and goes with that. */
typedef struct {
    GdkClipboard *clipboard;
    NbProgress *player;
    NbGameState *game;
    NbAward *award;
} Wait;

static void free_wait(gpointer data)
{
    Wait *wait = data;

    g_object_unref(wait->award);
    g_object_unref(wait->player);
    nb_game_state_free(wait->game);
    g_free(wait);
}

static void stars_came_cb(GdkContentProvider *content)
{
    const Wait *wait = g_object_get_data(G_OBJECT(content), "wait");
    g_autofree char *text =
        nb_game_kind_of(wait->game)
            ->dup_share(wait->game, NULL, nb_award_get_sharer(wait->award, wait->player));

    if (gdk_clipboard_get_content(wait->clipboard) == content) {
        gdk_clipboard_set_text(wait->clipboard, text);
    }
}

static void follow_stars(GtkWidget *widget, NbProgress *player, const NbGameState *game,
                         NbAward *award)
{
    GdkClipboard *clipboard = gtk_widget_get_clipboard(widget);
    GObject *content = G_OBJECT(gdk_clipboard_get_content(clipboard));
    Wait *wait = NULL;

    nb_ledger_keep_score(player, game, award);
    if (content == NULL || !nb_property_get_flag(award, "is-pending")) {
        return;
    }
    wait = g_new(Wait, 1);
    *wait = (Wait){clipboard, g_object_ref(player), nb_game_state_copy(game), g_object_ref(award)};
    g_object_set_data_full(content, "wait", wait, free_wait);
    g_signal_connect_object(award, "notify::is-pending", G_CALLBACK(stars_came_cb), content,
                            G_CONNECT_SWAPPED);
}

void nb_sharing_copy_game_in_hand(GtkWidget *widget, NbGameManager *manager)
{
    g_autoptr(NbGameState) game = nb_game_dup_finished(nb_game_manager_get_game(manager));

    nb_share_text(widget, nb_property_get_text(manager, "share-text"));
    if (game != NULL && nb_game_kind_of(game)->shares_stars) {
        follow_stars(widget, nb_game_manager_get_context(manager)->progress, game,
                     nb_property_get_pointer(manager, "award"));
    }
    nb_game_manager_note_shared(manager);
}

/* A record does not hold its stars, so its game is rated again. */
void nb_sharing_copy_record(GtkWidget *widget, NbGameManager *manager, const NbGameState *game)
{
    const NbGameKind *kind = nb_game_kind_of(game);
    NbProgress *player = nb_game_manager_get_context(manager)->progress;
    g_autofree char *key = kind->dup_try_key(game);
    g_autoptr(NbAward) award = NULL;
    g_autofree char *text = NULL;

    if (kind->shares_stars) {
        award = nb_award_new(game, NULL);
    }
    text = kind->dup_share(game, NULL, nb_award_get_sharer(award, player));
    nb_share_text(widget, text);
    if (award != NULL) {
        follow_stars(widget, player, game, award);
    }
    nb_game_manager_note_known(manager, key);
}

static void play_cb(GtkWidget *window, GObject *question)
{
    gtk_widget_activate_action(window, "win.invitation", "s", g_object_get_data(question, "code"));
}

static void reply_cb(GtkWidget *window, GObject *question)
{
    nb_share_text(window, g_object_get_data(question, "reply"));
}

static NbQuestion *show_news(GtkWidget *window, const NbChallengeNews *news)
{
    NbQuestionText text = {.heading = news->heading,
                           .body = news->sides,
                           .cancel = _("OK"),
                           .accept = _("Take It On")};

    if (news->is_played) {
        text.accept = _("Play It as Practice");
    }
    if (news->reply != NULL) {
        text.other = _("Copy Reply");
    }
    return nb_question_ask(window, &text);
}

gboolean nb_sharing_receive(GtkWidget *window, NbGameManager *manager, const char *text,
                            const char *code)
{
    g_auto(NbChallengeNews) news =
        nb_challenge_receive(text, nb_game_manager_get_context(manager)->progress);
    GObject *question = NULL;

    if (news.heading == NULL) {
        return FALSE;
    }
    question = G_OBJECT(show_news(window, &news));
    g_object_set_data_full(question, "code", g_strdup(code), g_free);
    g_object_set_data_full(question, "reply", g_steal_pointer(&news.reply), g_free);
    g_signal_connect_object(question, "answered::accept", G_CALLBACK(play_cb), window,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(question, "answered::other", G_CALLBACK(reply_cb), window,
                            G_CONNECT_SWAPPED);
    return TRUE;
}
