/* Who is in the room and who is away, the way to each, and the lock. */
#pragma once

#include "gui/dialogs/nb-dialog.h"
#include "modes/room/nb-room.h"

#define NB_TYPE_GUESTS_DIALOG (nb_guests_dialog_get_type())
G_DECLARE_FINAL_TYPE(NbGuestsDialog, nb_guests_dialog, NB, GUESTS_DIALOG, NbDialog)

NbDialog *nb_guests_dialog_new(NbRoom *room);
