/* The teams' names and colours, who chooses the secret, and the way to a new series. */
#pragma once

#include "gui/dialogs/nb-dialog.h"
#include "modes/teams/nb-teams.h"

#define NB_TYPE_LINE_UP_DIALOG (nb_line_up_dialog_get_type())
G_DECLARE_FINAL_TYPE(NbLineUpDialog, nb_line_up_dialog, NB, LINE_UP_DIALOG, NbDialog)

NbDialog *nb_line_up_dialog_new(NbTeams *teams);
