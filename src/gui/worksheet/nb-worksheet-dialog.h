/* Asks for a worksheet's level, length and count, and prints it or saves it as PDF. */
#pragma once

#include "core/nb-rules.h"
#include "gui/dialogs/nb-dialog.h"

#define NB_TYPE_WORKSHEET_DIALOG (nb_worksheet_dialog_get_type())
G_DECLARE_FINAL_TYPE(NbWorksheetDialog, nb_worksheet_dialog, NB, WORKSHEET_DIALOG, NbDialog)

/* It offers the length of @rules first. While it is open, the same choices give the same sheet. */
NbDialog *nb_worksheet_dialog_new(NbRules rules);
