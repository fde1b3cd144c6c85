/* The program's name, version and licence. */
#pragma once

#include "gui/dialogs/nb-dialog.h"

#define NB_TYPE_ABOUT_DIALOG (nb_about_dialog_get_type())
G_DECLARE_FINAL_TYPE(NbAboutDialog, nb_about_dialog, NB, ABOUT_DIALOG, NbDialog)
