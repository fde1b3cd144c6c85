/* A game of any kind: its state, its clock, and its way into the records. One object plays game
 * after game. Nothing here gives a secret away before the end.
 *
 * Read-only properties: "length", "turn-count", "outcome", "has-progress", "can-give-up",
 * "clock-running".
 * Signals: "changed", when anything in the state is different, the passing of time aside; and after
 * it "started", or "finished" (NbRecord). */
#pragma once

#include "core/nb-clock.h"
#include "core/nb-record-list.h"

#define NB_TYPE_GAME (nb_game_get_type())
G_DECLARE_DERIVABLE_TYPE(NbGame, nb_game, NB, GAME, GObject)

struct _NbGameClass {
    GObjectClass parent_class;
    void (*give_up)(NbGame *self);
};

NbRules nb_game_get_rules(NbGame *self);
NbOutcome nb_game_get_outcome(NbGame *self);
gboolean nb_game_is_over(NbGame *self);
const NbClock *nb_game_get_clock(NbGame *self);
NbRecordList *nb_game_get_records(NbGame *self);

/* See nb_game_state_has_progress(). */
gboolean nb_game_has_progress(NbGame *self);

/* Unfinished, with a clue on the board. Its clock runs, except while it is paused. */
gboolean nb_game_can_give_up(NbGame *self);

/* Of all sides together. */
guint nb_game_count_turns(NbGame *self);

/* A copy of the whole game once it is over, and NULL until then. */
NbGameState *nb_game_dup_finished(NbGame *self);

/* Does nothing unless it can be given up: a game without a clue is no game. */
void nb_game_give_up(NbGame *self);

/* The clock stands in either pause. A game whose board stays in view meanwhile can be thought
 * about for free, so it becomes untimed. */
typedef enum { NB_PAUSE_NONE, NB_PAUSE_HIDDEN, NB_PAUSE_IN_VIEW } NbPause;

void nb_game_set_pause(NbGame *self, NbPause pause);

/* Whether it has clues to think about, and is not hidden. */
gboolean nb_game_is_in_view(NbGame *self);
