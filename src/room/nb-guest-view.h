/* All that a guest's page shows, as an a{sv} in gettext's present language. docs/room.md lists the
 * members. It is built from what an entry gives out, and so holds nothing that the guest may not
 * know. */
#pragma once

#include "modes/room/nb-room.h"

/* Floating. */
GVariant *nb_guest_view_new(const NbRoom *room, const NbGuest *guest);

/* "none", "out" or "in", as the page names a note. */
const char *nb_guest_view_name_mark(NbMark mark);
