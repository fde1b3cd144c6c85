/* A mode that was entered: its one game, the results that it remembers, and their way to and from
 * the store. Every change of the game is saved. */
#pragma once

#include "play/nb-tries.h"

typedef struct {
    const NbMode *mode;
    NbModeContext context;
    NbGame *game;
    NbStore *store;
    NbTries *tries;
    NbGameState *waiting; /* a stored game that is yet to be taken up, or NULL */
} NbModeState;

/* With a copy of @context that has results of its own. Reads the store. The game is paused, and has
 * no state until one is taken up or dealt. */
NbModeState *nb_mode_state_new(const NbMode *mode, NbModeContext context, NbStore *store,
                               NbTries *tries);
void nb_mode_state_free(NbModeState *self);

/* Reads the store again, and squares it with what was played meanwhile: a later try becomes
 * practice, and the mode keeps one unfinished game. */
void nb_mode_state_reconcile(NbModeState *self);

/* Takes up the waiting game, if there is one. */
gboolean nb_mode_state_take_waiting(NbModeState *self);

/* Drops the game in hand with no record. */
void nb_mode_state_deal(NbModeState *self, const NbRequest *request);

/* For when the career is erased. Today's results stay, to stop a second try. */
void nb_mode_state_erase_results(NbModeState *self);

gboolean nb_mode_state_has_progress(const NbModeState *self);
gboolean nb_mode_state_has_expired(const NbModeState *self);

/* Whether the game in hand is there to be played on. One that shows nothing yet gives way to other
 * @rules. */
gboolean nb_mode_state_can_go_on(const NbModeState *self, NbRules rules);
