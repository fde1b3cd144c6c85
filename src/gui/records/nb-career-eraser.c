#include "gui/records/nb-career-eraser.h"

#include "gui/a11y/nb-announcer.h"
#include "gui/dialogs/nb-question.h"

#include <glib/gi18n.h>

static void erase_cb(NbWindow *window)
{
    GtkWidget *front = GTK_WIDGET(nb_dialog_find_topmost(GTK_WINDOW(window)));
    g_autoptr(GError) error = NULL;

    if (!nb_store_erase_career(nb_window_get_store(window), &error)) {
        nb_question_tell(front, _("The career could not be erased."), error->message);
        return;
    }
    nb_lobby_forget_career(nb_window_get_lobby(window));
    nb_announce(front, _("The career is erased."));
}

static void ask(NbWindow *window, const char *heading, const char *cancel)
{
    const NbQuestionText text = {
        .heading = heading,
        .body = _("The finished games of every mode will be gone for good."),
        .cancel = cancel,
        .accept = _("Erase All"),
        .is_destructive = TRUE,
    };

    g_signal_connect_object(nb_question_ask(GTK_WIDGET(window), &text), "answered::accept",
                            G_CALLBACK(erase_cb), window, G_CONNECT_SWAPPED);
}

void nb_career_ask_to_erase(NbWindow *window)
{
    ask(window, _("Erase your whole career?"), _("Cancel"));
}

void nb_career_offer_to_erase(NbWindow *window)
{
    if (nb_store_has_career(nb_window_get_store(window), NULL)) {
        ask(window, _("Also erase the career kept so far?"), _("Leave It"));
    }
}
