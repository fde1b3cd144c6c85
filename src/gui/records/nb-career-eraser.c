#include "gui/records/nb-career-eraser.h"

#include "gui/a11y/nb-announcer.h"
#include "gui/dialogs/nb-question.h"

#include <glib/gi18n.h>

static void erase_cb(NbGameManager *manager)
{
    GtkApplication *application = GTK_APPLICATION(g_application_get_default());
    GtkWidget *front =
        GTK_WIDGET(nb_dialog_find_topmost(gtk_application_get_active_window(application)));
    g_autoptr(GError) error = NULL;

    if (nb_game_manager_erase_career(manager, &error)) {
        nb_announce(front, _("The career is erased."));
    } else {
        nb_question_tell(front, _("The career could not be erased."), error->message);
    }
}

static void ask(GtkWidget *parent, NbGameManager *manager, const char *heading, const char *cancel)
{
    const NbQuestionText text = {
        .heading = heading,
        .body = _("The finished games of every mode will be gone for good."),
        .cancel = cancel,
        .accept = _("Erase All"),
        .is_destructive = TRUE,
    };

    g_signal_connect_object(nb_question_ask(parent, &text), "answered::accept",
                            G_CALLBACK(erase_cb), manager, G_CONNECT_SWAPPED);
}

void nb_career_ask_to_erase(GtkWidget *parent, NbGameManager *manager)
{
    ask(parent, manager, _("Erase your whole career?"), _("Cancel"));
}

void nb_career_offer_to_erase(GtkWidget *parent, NbGameManager *manager)
{
    if (nb_store_has_career(nb_game_manager_get_store(manager), NULL)) {
        ask(parent, manager, _("Also erase the career kept so far?"), _("Leave It"));
    }
}
