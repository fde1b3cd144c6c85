/* The end of a game that has stars: they, what the next one takes, and one suggestion. */
#pragma once

#include "gui/widgets/nb-guess-panel.h"
#include "play/nb-game-manager.h"

#define NB_TYPE_ENDING (nb_ending_get_type())
G_DECLARE_FINAL_TYPE(NbEnding, nb_ending, NB, ENDING, GtkBox)

typedef struct {
    const char *verdict;
    const char *details;
    gboolean saw_candidates; /* the setting show-candidates made it a coached game */
} NbEndingText;

/* Shows and speaks the manager's finished game in @panel, until that asks for a guess again. */
void nb_ending_show(NbGuessPanel *panel, NbGameManager *manager, NbEndingText text);
