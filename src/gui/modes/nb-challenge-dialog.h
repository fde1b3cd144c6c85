/* Takes a challenge's code, typed or pasted, or makes one. */
#pragma once

#include "gui/dialogs/nb-dialog.h"

#define NB_TYPE_CHALLENGE_DIALOG (nb_challenge_dialog_get_type())
G_DECLARE_FINAL_TYPE(NbChallengeDialog, nb_challenge_dialog, NB, CHALLENGE_DIALOG, NbDialog)

/* @allow_zero is for the challenges that are made in it. */
NbDialog *nb_challenge_dialog_new(gboolean allow_zero);
