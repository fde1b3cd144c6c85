/* Takes a challenge's code, typed or pasted, or makes one. */
#pragma once

#include "gui/dialogs/nb-dialog.h"
#include "play/nb-game-manager.h"

#define NB_TYPE_CHALLENGE_DIALOG (nb_challenge_dialog_get_type())
G_DECLARE_FINAL_TYPE(NbChallengeDialog, nb_challenge_dialog, NB, CHALLENGE_DIALOG, NbDialog)

/* A code that is made in it goes onto the board, as practice. */
NbDialog *nb_challenge_dialog_new(NbGameManager *manager);
