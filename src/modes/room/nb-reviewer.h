/* Reviews a room's games in turn, on one thread and with a fixed amount of work, so that a hint
 * never waits for them and the same throws always earn the same stars. */
#pragma once

#include "modes/room/nb-entry.h"

typedef struct NbReviewer NbReviewer;

NbReviewer *nb_reviewer_new(void);
void nb_reviewer_free(NbReviewer *self);

/* Does nothing unless @entry awaits its verdict and is not yet queued. It must outlive the
 * reviewer, and tells its round when the verdict has come. */
void nb_reviewer_add(NbReviewer *self, NbEntry *entry);

gboolean nb_reviewer_is_busy(const NbReviewer *self);
