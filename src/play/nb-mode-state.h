/* A mode or a stage that was entered, and its one game or activity. Every change of a game is noted
 * in the progress and saved here, and nowhere else. */
#pragma once

#include "modes/season/nb-season.h"
#include "play/nb-award.h"
#include "store/nb-store.h"

typedef struct {
    const NbMode *mode;
    const NbStage *stage; /* or NULL */
    NbMode staged;        /* a stage's mode: the row that plays it, under the season's title */
    const NbModeContext *context;
    NbStore *store;
    NbRater *rater;
    NbGame *game; /* it has this, the next, or both */
    GObject *activity;
    NbRules activity_rules; /* of length 0 until it has begun */
    gboolean is_best;       /* the game in hand has beaten the player's best */
    NbAward *award;         /* of the game in hand, once it is over; or NULL */
    GPtrArray *waiting;     /* NbAward: of earlier games, still being rated */
} NbModeState;

/* Takes up the mode's stored game, paused. With none, its game has no state until one is dealt. */
NbModeState *nb_mode_state_new(const NbMode *mode, const NbModeContext *context, NbStore *store,
                               NbRater *rater);
NbModeState *nb_mode_state_new_for_stage(const NbStage *stage, const NbModeContext *context,
                                         NbStore *store, NbRater *rater);
NbModeState *nb_mode_state_ref(NbModeState *self);
void nb_mode_state_unref(NbModeState *self);

/* Drops the game in hand with no record. */
void nb_mode_state_deal(NbModeState *self, const NbRequest *request);

/* NULL for an activity with no game, and before the first game. */
const NbGameState *nb_mode_state_peek(const NbModeState *self);

void nb_mode_state_set_pause(NbModeState *self, NbPause pause);
NbRules nb_mode_state_get_rules(const NbModeState *self);
gboolean nb_mode_state_is_over(const NbModeState *self);
gboolean nb_mode_state_has_progress(const NbModeState *self);
gboolean nb_mode_state_has_expired(const NbModeState *self);

/* Whether what is in hand is there to be played on. What shows nothing yet gives way to other
 * @rules. */
gboolean nb_mode_state_can_go_on(const NbModeState *self, NbRules rules);

/* For a mode that has no state yet. */
gboolean nb_mode_has_stored_progress(const NbMode *mode, NbStore *store);

/* Entered or not. */
gboolean nb_stage_has_stored_progress(const NbStage *stage, NbStore *store);
