/* The preferences. Each control activates the action "settings.KEY". */
#pragma once

#include "gui/dialogs/nb-dialog.h"
#include "play/nb-game-manager.h"

#define NB_TYPE_PREFERENCES_DIALOG (nb_preferences_dialog_get_type())
G_DECLARE_FINAL_TYPE(NbPreferencesDialog, nb_preferences_dialog, NB, PREFERENCES_DIALOG, NbDialog)

NbDialog *nb_preferences_dialog_new(NbGameManager *manager, GSettings *settings);
