/* One player's file: each mode's unfinished game, the results that a mode must remember, the
 * progress and the career. All but the career are read at launch, so trouble with the file never
 * stops play: what cannot be written waits in memory.
 *
 * Signals: "trouble-changed"; "set-aside" (a damaged file was); "replaced" (the file was, or was
 * deleted, from outside); "career-changed". */
#pragma once

#include "core/nb-clock.h"
#include "core/nb-progress.h"
#include "store/nb-cursor.h"
#include "store/nb-pending-writes.h"

#define NB_TYPE_STORE (nb_store_get_type())
G_DECLARE_FINAL_TYPE(NbStore, nb_store, NB, STORE, GObject)

/* The first player's file, under the user's data folder. */
char *nb_store_dup_default_path(void);

/* Claims the file and reads what play needs. If another program holds the claim, or the file is
 * there but cannot be read, the store is detached and its trouble says why. So is one with no
 * @path, without trouble. */
NbStore *nb_store_new(const char *path, const NbTimeSource *time);

/* Detached from the start, for this reason. */
NbStore *nb_store_new_refused(const GError *trouble, const NbTimeSource *time);

/* These touch nothing yet, and never write. A reader needs no claim, and leaves even a damaged file
 * where it is; a salvager sees what is sound in one. */
NbStore *nb_store_new_reader(const char *path);
NbStore *nb_store_new_salvager(const char *path);

/* Takes in the progress and the games to recall, as the file now has them. A player's store does so
 * by itself, at launch and before it writes. */
gboolean nb_store_load(NbStore *self, GError **error);

/* Reads the whole file. Damage is dealt with as when a query comes upon it. */
gboolean nb_store_verify(NbStore *self, GError **error);

/* NbGameState items: the remembered results of @mode since two days before launch, oldest first,
 * then its unfinished game. */
GPtrArray *nb_store_recall(NbStore *self, const char *mode);

/* Writes @game before returning, in place of its mode's unfinished game. A blank one only removes
 * that. A finished one joins the career if it is on, and is kept for recall if @remember. */
void nb_store_save(NbStore *self, const NbGameState *game, gboolean remember);

/* The same, but it leaves its mode's unfinished game alone: until it ends, @game is stored and
 * recalled with @slot for its mode. */
void nb_store_save_aside(NbStore *self, const char *slot, const NbGameState *game);

/* The same object throughout. A change of it is written with the next save or flush, in the same
 * transaction, and at the latest when the main loop is next idle. */
NbProgress *nb_store_get_progress(NbStore *self);

/* Tries again to write what waits, and says what quitting would still lose. */
NbLoss nb_store_flush(NbStore *self);

/* A last, patient try, which leaves one plain file. Nothing is read or written afterwards. */
void nb_store_close(NbStore *self);

/* Turning the career on also keeps the games that ended since launch, unless they were forgotten,
 * and the remembered results, unless they were erased. Turning it off erases nothing. */
void nb_store_set_keeps_career(NbStore *self, gboolean keeps);
gboolean nb_store_get_keeps_career(const NbStore *self);
void nb_store_forget_results(NbStore *self);

typedef enum { NB_ERASE_GAMES, NB_ERASE_GAMES_AND_PROGRESS } NbErasure;

/* The finished games, and the damaged files that were set aside, without a trace. Today's
 * remembered results leave the career but stay in the file, to stop a second try. Who the player
 * is stays too. After a failure the career and the progress are as they were. */
gboolean nb_store_erase(NbStore *self, NbErasure what, GError **error);

/* Every query ends with nb_store_end_query(), before the store is used for anything else. */
NbCursor *nb_store_query(NbStore *self, NbQuery query);
gboolean nb_store_end_query(NbStore *self, NbCursor *cursor, GError **error);

/* Whether @mode has a game in the career; with NULL, whether any has. */
gboolean nb_store_has_career(NbStore *self, const char *mode);

/* A detached store never reads or writes. One whose claim is taken during play becomes so. */
gboolean nb_store_is_attached(const NbStore *self);

/* Why nothing can be saved at present, or NULL. */
const GError *nb_store_get_trouble(const NbStore *self);

/* Where a damaged file was last put, or NULL. */
const char *nb_store_get_set_aside_path(const NbStore *self);

/* How many games of that file were sound, and are in the new one. */
guint nb_store_count_salvaged(const NbStore *self);
