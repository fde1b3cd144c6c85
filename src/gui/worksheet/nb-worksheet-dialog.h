/* Prints or saves a new worksheet, a score sheet, or the key to a sheet that was made before, and
 * puts a printed puzzle on the screen. */
#pragma once

#include "gui/dialogs/nb-dialog.h"
#include "modes/sheet/nb-sheet.h"

#define NB_TYPE_WORKSHEET_DIALOG (nb_worksheet_dialog_get_type())
G_DECLARE_FINAL_TYPE(NbWorksheetDialog, nb_worksheet_dialog, NB, WORKSHEET_DIALOG, NbDialog)

/* The sheet that was last printed, saved or shown, with a count of 0 if there is none; and which of
 * its puzzles was shown, or 0. */
typedef struct {
    NbSheet sheet;
    guint number;
} NbLastSheet;

/* It offers @rules first. While it is open, the same choices give the same new sheet.
 * @last is a g_rc_box, which it holds, starts from and keeps true. */
NbWorksheetDialog *nb_worksheet_dialog_new(NbRules rules, NbLastSheet *last);

/* Before it is presented: begins at the part that puts a puzzle on the screen. */
void nb_worksheet_dialog_aim_at_screen(NbWorksheetDialog *self);
