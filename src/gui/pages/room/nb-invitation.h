/* How to join: the QR code, the address and the PIN. Property: "caption". */
#pragma once

#include "gui/a11y/nb-focusable-bin.h"
#include "room/nb-hosting.h"

#define NB_TYPE_INVITATION (nb_invitation_get_type())
G_DECLARE_FINAL_TYPE(NbInvitation, nb_invitation, NB, INVITATION, NbFocusableBin)

/* Of an open room. One that @is_large gives the code all the room that there is. */
void nb_invitation_show(NbInvitation *self, const NbHosting *hosting, gboolean is_large);
