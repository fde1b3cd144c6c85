/* The inside of a game, secrets included: for its subclasses and its owner, never for the window.
 */
#pragma once

#include "core/nb-game.h"

/* Once, after construction. Games may share @records; NULL gives this one its own. */
void nb_game_set_up(NbGame *self, NbRecordList *records, const NbTimeSource *time);

/* NULL until one is taken. Its elapsed time is up to date only when the game is over. */
NbGameState *nb_game_peek_state(NbGame *self);

/* A copy, with the time played so far. */
NbGameState *nb_game_dup_state(NbGame *self);

/* These two are silent, so that a subclass can put its own part in order before it tells. */
void nb_game_take_state(NbGame *self, NbGameState *state);

/* Ends the game now, and returns a new reference to its record. */
NbRecord *nb_game_finish(NbGame *self, NbOutcome outcome);

/* After every change of the state: starts or stops the clock, notifies, and emits "changed". */
void nb_game_tell_changed(NbGame *self);

void nb_game_tell_started(NbGame *self);

/* Does nothing for a NULL @record. */
void nb_game_tell_finished(NbGame *self, NbRecord *record);
