/* The chooser: every mode, with a line that explains it. */
#pragma once

#include "gui/dialogs/nb-dialog.h"
#include "play/nb-game-manager.h"

#define NB_TYPE_MODES_DIALOG (nb_modes_dialog_get_type())
G_DECLARE_FINAL_TYPE(NbModesDialog, nb_modes_dialog, NB, MODES_DIALOG, NbDialog)

NbDialog *nb_modes_dialog_new(NbGameManager *manager);
