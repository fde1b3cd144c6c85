/* A room's results as CSV: a row for each guest and round. */
#pragma once

#include "modes/room/nb-room.h"

/* Wait until the room is not reviewing, or some stars and places may be too low. */
char *nb_results_dup_csv(const NbRoom *room);
