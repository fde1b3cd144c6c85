/* A mode that was entered: its one match, and the results that it remembers. */
#pragma once

#include "modes/nb-mode.h"

typedef struct {
    const NbMode *mode;
    NbModeContext context;
    NbMatch *match;
    gboolean has_game;
} NbSeat;

/* With a copy of @context that has results of its own. The match is paused, and has no game yet. */
NbSeat *nb_seat_new(const NbMode *mode, NbModeContext context);
void nb_seat_free(NbSeat *self);

/* Remembers the results among the stored @games, and takes up the unfinished one unless there is
 * a game in hand. The mode must accept them all. */
void nb_seat_take_back(NbSeat *self, const GPtrArray *games);

void nb_seat_forget_earlier_days(NbSeat *self);

gboolean nb_seat_has_expired(const NbSeat *self);

/* Whether the game in hand is there to be played on. One that nobody has touched gives way to
 * other @rules. */
gboolean nb_seat_can_go_on(const NbSeat *self, NbRules rules);
