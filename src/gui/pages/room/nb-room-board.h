/* What the class sees of an open room: the lobby, the runners, or the results. */
#pragma once

#include "gui/pages/room/nb-host.h"

#define NB_TYPE_ROOM_BOARD (nb_room_board_get_type())
G_DECLARE_FINAL_TYPE(NbRoomBoard, nb_room_board, NB, ROOM_BOARD, GtkBox)

void nb_room_board_show(NbRoomBoard *self, NbHost *host);

/* Where the focus rests: on nothing that a stray key could fire. */
GtkWidget *nb_room_board_get_home(const NbRoomBoard *self);
