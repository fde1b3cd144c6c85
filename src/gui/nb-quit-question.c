#include "gui/nb-quit-question.h"

#include "gui/dialogs/nb-question.h"

#include <glib/gi18n.h>

static char *dup_warning(NbLoss loss)
{
    if (loss.unfinished_games > 0) {
        return g_strdup(_("Quit and lose the game in progress?"));
    }
    if (loss.records >= NB_RECORDS_WORTH_ASKING) {
        return g_strdup_printf(_("Quit and clear the records of %u games?"), loss.records);
    }
    if (loss.progress) {
        return g_strdup(_("Quit and lose your latest progress?"));
    }
    return NULL;
}

/* Closes anew, so that the player hears of it if the records cannot be written after all. */
static void keep_and_quit_cb(NbWindow *window)
{
    g_settings_set_boolean(nb_window_get_settings(window), "keep-records", TRUE);
    gtk_window_close(GTK_WINDOW(window));
}

static void explain_or_offer(NbQuestionText *text, const NbPlayers *players, const GError *trouble)
{
    if (trouble != NULL) {
        text->body = trouble->message;
    } else if (nb_players_check_open(players, NULL)) {
        text->body = _("You can keep these and all later games as your career.");
        text->other = _("Keep Records and Quit");
    }
}

static void ask(NbWindow *window, const char *warning, const GError *trouble)
{
    NbQuestionText text = {
        .heading = warning,
        .cancel = _("Keep Playing"),
        .accept = _("Quit"),
        .is_destructive = TRUE,
    };
    NbQuestion *question = NULL;

    explain_or_offer(&text, nb_window_get_players(window), trouble);
    question = nb_question_ask(GTK_WIDGET(window), &text);
    g_signal_connect_object(question, "answered::accept", G_CALLBACK(gtk_window_destroy), window,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(question, "answered::other", G_CALLBACK(keep_and_quit_cb), window,
                            G_CONNECT_SWAPPED);
}

/* Stopping the clock saves the time played since the last guess. */
static gboolean close_request_cb(NbWindow *window)
{
    NbGameManager *manager = nb_window_get_manager(window);
    const GError *trouble = NULL;
    g_autofree char *warning = NULL;

    nb_game_manager_set_pause(manager, NB_PAUSE_HIDDEN);
    warning = dup_warning(nb_players_flush(nb_window_get_players(window), &trouble));
    if (warning == NULL) {
        return GDK_EVENT_PROPAGATE;
    }
    nb_window_update_pause(window);
    ask(window, warning, trouble);
    return GDK_EVENT_STOP;
}

void nb_quit_question_install(NbWindow *window)
{
    g_signal_connect(window, "close-request", G_CALLBACK(close_request_cb), NULL);
}
