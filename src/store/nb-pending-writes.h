/* What this run has asked to be stored, and which of it the file still lacks. Memory only. */
#pragma once

#include "core/nb-game-state.h"

/* How one game should stand in the file. A finished one that is neither kept nor remembered is
 * removed from it, as is a dropped one. */
typedef struct {
    NbGameState *game;
    gboolean kept;       /* in the career */
    gboolean remembered; /* for its mode to recall */
    gboolean dropped;
} NbEntry;

/* What quitting now would lose. */
typedef struct {
    guint records;
    guint unfinished_games;
} NbLoss;

typedef struct NbPendingWrites NbPendingWrites;

NbPendingWrites *nb_pending_writes_new(void);
void nb_pending_writes_free(NbPendingWrites *self);

/* Notes a game that came from the file. FALSE if it is unfinished there, but not any more. */
gboolean nb_pending_writes_note_stored(NbPendingWrites *self, const NbGameState *game);

/* Both are for a game that came from the file: it leaves the file, or joins the career. */
void nb_pending_writes_drop_stored(NbPendingWrites *self, const NbGameState *game);
void nb_pending_writes_keep_stored(NbPendingWrites *self, const NbGameState *game);

/* Notes a game's new state. It takes the place of its mode's unfinished game, if the ledger knows
 * of one: a game that could not be read is never dropped. A game that has ended stays as it was. */
void nb_pending_writes_note_change(NbPendingWrites *self, const NbGameState *game, gboolean kept,
                                   gboolean remembered);

/* These two concern the games that ended in this run. */
void nb_pending_writes_keep_results(NbPendingWrites *self);
void nb_pending_writes_forget_results(NbPendingWrites *self);

/* NbEntry items, in the order in which to write them. */
const GPtrArray *nb_pending_writes_get_pending(const NbPendingWrites *self);
void nb_pending_writes_mark_written(NbPendingWrites *self);

/* For when the file is another: all that this run knows of is to be written again. */
void nb_pending_writes_mark_unwritten(NbPendingWrites *self);

NbLoss nb_pending_writes_count_loss(const NbPendingWrites *self);
