/* Who one of the two friends in a duel is: a registered player, or a guest with a name or none. */
#pragma once

#include "gui/dialogs/nb-dialog.h"
#include "modes/duel/nb-opponent.h"

#define NB_TYPE_SEAT_DIALOG (nb_seat_dialog_get_type())
G_DECLARE_FINAL_TYPE(NbSeatDialog, nb_seat_dialog, NB, SEAT_DIALOG, NbDialog)

NbDialog *nb_seat_dialog_new(const NbOpponent *friends, guint index);
