#include "gui/records/nb-career-eraser.h"

#include "core/nb-player.h"
#include "gui/a11y/nb-announcer.h"
#include "gui/dialogs/nb-question.h"

#include <glib/gi18n.h>

static void erase(NbGameManager *manager, NbErasure what, const char *confirmation)
{
    GtkWidget *front = GTK_WIDGET(nb_dialog_find_topmost(nb_dialog_get_main_window()));
    g_autoptr(GError) error = NULL;

    if (nb_game_manager_erase(manager, what, &error)) {
        nb_announce(front, confirmation);
    } else {
        nb_question_tell(front, _("The career could not be erased."), error->message);
    }
}

static void erase_all_cb(NbGameManager *manager)
{
    erase(manager, NB_ERASE_GAMES_AND_PROGRESS, _("The career and the progress are erased."));
}

static void erase_games_cb(NbGameManager *manager)
{
    erase(manager, NB_ERASE_GAMES, _("The career is erased."));
}

static char *dup_question(const NbGameManager *manager)
{
    const char *name = nb_player_get_card(nb_game_manager_get_context(manager)->progress).name;

    if (name == NULL) {
        return g_strdup(_("Erase your whole career and all your progress?"));
    }
    return g_strdup_printf(_("%s, erase your whole career and all your progress?"),
                           nb_name_isolate(name));
}

void nb_career_ask_to_erase(GtkWidget *parent, NbGameManager *manager)
{
    g_autofree char *heading = dup_question(manager);
    const NbQuestionText text = {
        .heading = heading,
        .body = _("Finished games, stars, bests, daily streaks, finished lessons, the season, the "
                  "practice deck, the challenges that you played and any damaged copies will be "
                  "gone for good. Today’s daily "
                  "result, unfinished games and other players’ records stay."),
        .cancel = _("Cancel"),
        .accept = _("Erase All"),
        .is_destructive = TRUE,
    };

    g_signal_connect_object(nb_question_ask(parent, &text), "answered::accept",
                            G_CALLBACK(erase_all_cb), manager, G_CONNECT_SWAPPED);
}

void nb_career_offer_to_erase(GtkWidget *parent, NbGameManager *manager)
{
    const NbQuestionText text = {
        .heading = _("Also erase the career kept so far?"),
        .body = _("The finished games of every mode and any damaged copies will be gone for good. "
                  "Your progress stays."),
        .cancel = _("Leave It"),
        .accept = _("Erase Games"),
        .is_destructive = TRUE,
    };
    NbStore *store = nb_game_manager_get_store(manager);

    if (!nb_store_get_keeps_career(store) && nb_store_has_career(store, NULL)) {
        g_signal_connect_object(nb_question_ask(parent, &text), "answered::accept",
                                G_CALLBACK(erase_games_cb), manager, G_CONNECT_SWAPPED);
    }
}
