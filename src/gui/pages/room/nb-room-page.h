/* The host's screen: the board or their own game, over the controls. Its actions are "room.…". */
#pragma once

#include "gui/pages/nb-page.h"

#define NB_TYPE_ROOM_PAGE (nb_room_page_get_type())
G_DECLARE_FINAL_TYPE(NbRoomPage, nb_room_page, NB, ROOM_PAGE, NbPage)
