/* The game that a match has in hand, with its clock. The clock runs from the first guess to the
 * end, except while the game is paused. */
#pragma once

#include "core/nb-clock.h"
#include "core/nb-record-list.h"

typedef struct {
    NbGameState *game; /* NULL until one is taken */
    NbClock clock;
    gboolean paused;
} NbLiveGame;

NbLiveGame nb_live_game_empty(const NbTimeSource *time);
void nb_live_game_clear(NbLiveGame *self);

/* Takes @game in place of the one in hand. The clock stands until it is updated. */
void nb_live_game_take(NbLiveGame *self, NbGameState *game);

/* Both return whether the clock started or stopped. Update it after every change of the game. */
gboolean nb_live_game_update_clock(NbLiveGame *self);
gboolean nb_live_game_set_paused(NbLiveGame *self, gboolean paused);

/* A copy, with the time played so far. */
NbGameState *nb_live_game_snapshot(const NbLiveGame *self);

/* Ends the game now, and adds it to @records, which own what is returned. */
NbRecord *nb_live_game_finish(NbLiveGame *self, NbOutcome outcome, NbRecordList *records);
