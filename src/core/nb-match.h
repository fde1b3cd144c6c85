/* A game of any kind, as the window and the store see it.
 *
 * Signal "changed": whatever a snapshot holds is different, the passing of time aside. */
#pragma once

#include "core/nb-game-state.h"

#define NB_TYPE_MATCH (nb_match_get_type())
G_DECLARE_INTERFACE(NbMatch, nb_match, NB, MATCH, GObject)

struct _NbMatchInterface {
    GTypeInterface parent_interface;
    NbGameState *(*snapshot)(NbMatch *self);
    void (*give_up)(NbMatch *self);
    gboolean (*set_paused)(NbMatch *self,
                           gboolean paused); /* whether the clock started or stopped */
};

/* A copy of the whole game, secrets included: not for showing before the end. */
NbGameState *nb_match_snapshot(NbMatch *self);

gboolean nb_match_has_progress(NbMatch *self);

/* Does nothing without progress: a game without guesses is no game. */
void nb_match_give_up(NbMatch *self);

/* The clock stands while the match is paused. */
void nb_match_set_paused(NbMatch *self, gboolean paused);

/* For implementations. */
void nb_match_emit_changed(NbMatch *self);
