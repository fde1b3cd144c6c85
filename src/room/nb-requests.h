/* What a guest may ask of a room, and the answer in their own language. There is no socket here,
 * and no request for anything that the host does. A refused request changes nothing. */
#pragma once

#include "modes/room/nb-room.h"
#include "room/nb-throttle.h"
#include "server/nb-server.h"

/* The room has a door. */
NbHttpReply nb_requests_answer(NbRoom *room, NbThrottle *throttle, const NbHttpRequest *request);
