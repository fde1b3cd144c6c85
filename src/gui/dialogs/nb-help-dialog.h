/* How to play. */
#pragma once

#include "gui/dialogs/nb-dialog.h"

#define NB_TYPE_HELP_DIALOG (nb_help_dialog_get_type())
G_DECLARE_FINAL_TYPE(NbHelpDialog, nb_help_dialog, NB, HELP_DIALOG, NbDialog)
