/* One guest: their name, their seat, and the door. */
#pragma once

#include "gui/dialogs/nb-dialog.h"
#include "modes/room/nb-room.h"

#define NB_TYPE_GUEST_DIALOG (nb_guest_dialog_get_type())
G_DECLARE_FINAL_TYPE(NbGuestDialog, nb_guest_dialog, NB, GUEST_DIALOG, NbDialog)

NbDialog *nb_guest_dialog_new(NbRoom *room, const NbGuest *guest);
