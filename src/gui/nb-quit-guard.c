#include "gui/nb-quit-guard.h"

#include "gui/dialogs/nb-question.h"

#include <glib/gi18n.h>

static char *dup_warning(NbLobby *lobby)
{
    const guint records = g_list_model_get_n_items(G_LIST_MODEL(nb_lobby_get_records(lobby)));

    if (nb_match_has_progress(nb_lobby_get_match(lobby))) {
        return g_strdup(_("Quit and lose the game in progress?"));
    }
    if (records >= NB_RECORDS_WORTH_ASKING) {
        return g_strdup_printf(_("Quit and clear the records of %u games?"), records);
    }
    return NULL;
}

static gboolean close_request_cb(GtkWindow *window, NbLobby *lobby)
{
    g_autofree char *warning = dup_warning(lobby);
    const NbQuestionText text = {
        .heading = warning,
        .cancel = _("Keep Playing"),
        .accept = _("Quit"),
        .is_destructive = TRUE,
    };

    if (warning == NULL) {
        return GDK_EVENT_PROPAGATE;
    }
    g_signal_connect_object(nb_question_ask(GTK_WIDGET(window), &text), "answered::accept",
                            G_CALLBACK(gtk_window_destroy), window, G_CONNECT_SWAPPED);
    return GDK_EVENT_STOP;
}

void nb_quit_guard_install(GtkWindow *window, NbLobby *lobby)
{
    g_signal_connect_object(window, "close-request", G_CALLBACK(close_request_cb), lobby,
                            G_CONNECT_DEFAULT);
}
