/* What belongs to no player: the class's file, and the activities that are kept in it. All managers
 * of a run share one, so a change of player leaves these as they are.
 *
 * Property: "store", which is NULL until something needs it. */
#pragma once

#include "play/nb-mode-state.h"

#define NB_TYPE_CLASSROOM (nb_classroom_get_type())
G_DECLARE_FINAL_TYPE(NbClassroom, nb_classroom, NB, CLASSROOM, GObject)

/* Touches nothing yet. With no @path, nothing is ever read or written. Shares @secrets. */
NbClassroom *nb_classroom_new(const char *path, NbSecretSource *secrets, const NbTimeSource *time);

/* Opens it on first use. It keeps no career. */
NbStore *nb_classroom_get_store(NbClassroom *self);

/* A new reference to the one state of @mode, whose activity is shared. */
NbModeState *nb_classroom_enter(NbClassroom *self, const NbMode *mode);

/* As nb_store_close(), also for a store that is yet to be opened. */
void nb_classroom_close(NbClassroom *self);
