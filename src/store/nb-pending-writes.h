/* The games that play needs, in memory, and which of them the file still lacks. */
#pragma once

#include "core/nb-game-state.h"
#include "store/nb-sql.h"

/* What quitting now would lose. */
typedef struct {
    guint records;
    guint unfinished_games;
    gboolean progress;
} NbLoss;

typedef struct NbPendingWrites NbPendingWrites;

NbPendingWrites *nb_pending_writes_new(void);
void nb_pending_writes_free(NbPendingWrites *self);

/* Takes in the file's unfinished games, but for the modes that this run has saved, and the results
 * that are remembered since the Unix time @since. Takes nothing if the reading fails. */
gboolean nb_pending_writes_read(NbPendingWrites *self, sqlite3 *db, gint64 since, GError **error);

/* See nb_store_recall() and nb_store_save(). A game that has ended stays as it was. */
GPtrArray *nb_pending_writes_recall(const NbPendingWrites *self, const char *mode);
void nb_pending_writes_note_change(NbPendingWrites *self, const char *slot, const NbGameState *game,
                                   gboolean kept, gboolean remembered);

/* See nb_store_set_keeps_career(). */
void nb_pending_writes_keep_results(NbPendingWrites *self);
void nb_pending_writes_forget_results(NbPendingWrites *self);

/* Within a transaction. Results from before @since that are only remembered leave the file. */
gboolean nb_pending_writes_write(const NbPendingWrites *self, sqlite3 *db, gint64 since,
                                 GError **error);
gboolean nb_pending_writes_is_written(const NbPendingWrites *self);
gboolean nb_pending_writes_add_to_career(const NbPendingWrites *self);
void nb_pending_writes_mark_written(NbPendingWrites *self);

/* For when the file is another: the unfinished games, and those that ended in this run. */
void nb_pending_writes_mark_unwritten(NbPendingWrites *self);

/* What erasing leaves, all unwritten: the unfinished games, and the results that are remembered
 * since @since, outside the career. */
NbPendingWrites *nb_pending_writes_new_erased(const NbPendingWrites *self, gint64 since);

NbLoss nb_pending_writes_count_loss(const NbPendingWrites *self);
