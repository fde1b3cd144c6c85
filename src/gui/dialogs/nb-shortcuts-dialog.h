/* The keys, as rows that a screen reader can read; GtkShortcutsWindow's it cannot reach. */
#pragma once

#include "gui/dialogs/nb-dialog.h"

#define NB_TYPE_SHORTCUTS_DIALOG (nb_shortcuts_dialog_get_type())
G_DECLARE_FINAL_TYPE(NbShortcutsDialog, nb_shortcuts_dialog, NB, SHORTCUTS_DIALOG, NbDialog)
