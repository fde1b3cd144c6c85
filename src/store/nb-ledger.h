/* What this run has asked to be stored, and which of it the file still lacks. Memory only. */
#pragma once

#include "core/nb-snapshot.h"

/* How one game should stand in the file. A finished one that is neither kept nor remembered is
 * removed from it, as is a dropped one. */
typedef struct {
    NbSnapshot *game;
    gboolean kept;       /* in the career */
    gboolean remembered; /* for its mode to recall */
    gboolean dropped;
} NbEntry;

/* What quitting now would lose. */
typedef struct {
    guint records;
    guint unfinished_games;
} NbLoss;

typedef struct NbLedger NbLedger;

NbLedger *nb_ledger_new(void);
void nb_ledger_free(NbLedger *self);

/* Notes a game that came from the file. */
void nb_ledger_note_stored(NbLedger *self, const NbSnapshot *game);

/* Notes a game's new state. It takes the place of its mode's unfinished game, if the ledger knows
 * of one: a game that could not be read is never dropped. A game that has ended stays as it was. */
void nb_ledger_note_change(NbLedger *self, const NbSnapshot *game, gboolean kept,
                           gboolean remembered);

/* These two concern the games that ended in this run. */
void nb_ledger_keep_results(NbLedger *self);
void nb_ledger_forget_results(NbLedger *self);

/* NbEntry items, in the order in which to write them. */
const GPtrArray *nb_ledger_get_pending(const NbLedger *self);
void nb_ledger_mark_written(NbLedger *self);

/* For when the file is gone: all that the ledger holds is to be written again. */
void nb_ledger_mark_unwritten(NbLedger *self);

NbLoss nb_ledger_count_loss(const NbLedger *self);
