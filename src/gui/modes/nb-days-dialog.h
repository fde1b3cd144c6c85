/* The daily number's streaks, and its earlier days, each with its result and ready to be played. */
#pragma once

#include "gui/dialogs/nb-dialog.h"
#include "play/nb-game-manager.h"

#define NB_TYPE_DAYS_DIALOG (nb_days_dialog_get_type())
G_DECLARE_FINAL_TYPE(NbDaysDialog, nb_days_dialog, NB, DAYS_DIALOG, NbDialog)

/* For the length of the game in hand. */
NbDialog *nb_days_dialog_new(NbGameManager *manager);
