/* Guests in rows and columns, as large as there is room for. Those without a row, or for whose row
 * there is no room, follow as their numbers alone. */
#pragma once

#include "gui/pages/room/nb-crowd.h"
#include "modes/room/nb-ranking.h"

#define NB_TYPE_GUEST_LIST (nb_guest_list_get_type())
G_DECLARE_FINAL_TYPE(NbGuestList, nb_guest_list, NB, GUEST_LIST, NbCrowd)

/* Everyone who is seated, by their numbers. */
void nb_guest_list_show_room(NbGuestList *self, const NbRoom *room);

/* The places that are shown have rows, with their figures. The others have none, and are left out
 * unless the ranking @is_final. */
void nb_guest_list_show_ranking(NbGuestList *self, const GArray *ranking, gboolean is_final);
