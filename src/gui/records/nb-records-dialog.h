/* The records: the games since launch, and the career. Ctrl+R turns the page. */
#pragma once

#include "gui/dialogs/nb-dialog.h"
#include "play/nb-game-manager.h"

#define NB_TYPE_RECORDS_DIALOG (nb_records_dialog_get_type())
G_DECLARE_FINAL_TYPE(NbRecordsDialog, nb_records_dialog, NB, RECORDS_DIALOG, NbDialog)

NbDialog *nb_records_dialog_new(NbGameManager *manager);

/* Copies the result or the challenge of one of its games. */
void nb_records_dialog_share(NbRecordsDialog *self, const NbGameState *game);
