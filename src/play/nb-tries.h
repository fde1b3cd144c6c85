/* The tries of this run, and whether one repeats an earlier try, here or in the stored games. */
#pragma once

#include "modes/nb-mode.h"
#include "store/nb-store.h"

typedef struct NbTries NbTries;

NbTries *nb_tries_new(NbStore *store);
void nb_tries_free(NbTries *self);

/* Notes a game of this run as it now is. It is a try from its first guess on. */
void nb_tries_note(NbTries *self, const NbGameState *game);

/* The player knows the secret that goes with @key, having chosen it. */
void nb_tries_note_made(NbTries *self, const char *key);

/* Whether @game, which has just been dealt, repeats a try of this run or of the career. */
gboolean nb_tries_is_repeat(const NbTries *self, const NbGameState *game);

/* Of this run's tries in @mode and those of another run, in the career or among the @recalled
 * games: those that came later and are yet to be marked as practice, as new NbGameState items. */
GPtrArray *nb_tries_list_late(NbTries *self, const NbMode *mode, const GPtrArray *recalled);
