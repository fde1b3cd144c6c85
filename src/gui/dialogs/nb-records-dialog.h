/* The records of the mode in play. */
#pragma once

#include "gui/dialogs/nb-dialog.h"
#include "modes/nb-lobby.h"

#define NB_TYPE_RECORDS_DIALOG (nb_records_dialog_get_type())
G_DECLARE_FINAL_TYPE(NbRecordsDialog, nb_records_dialog, NB, RECORDS_DIALOG, NbDialog)

NbDialog *nb_records_dialog_new(NbLobby *lobby);
