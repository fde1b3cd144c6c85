/* A walk over stored games that steps past those which break the rules. It fails with DAMAGED at
 * a wrong checksum, and at the end of a walk from the start in which a game was missing. */
#pragma once

#include "core/nb-game-state.h"
#include "core/nb-summary.h"
#include "store/nb-sql.h"

/* All go oldest first. */
typedef enum {
    NB_QUERY_UNFINISHED,
    NB_QUERY_REMEMBERED, /* ended at the Unix time @from or later */
    NB_QUERY_KEPT,       /* of one mode, after the serial @from */
    NB_QUERY_ALL_KEPT,   /* after the serial @from */
} NbQueryKind;

typedef struct {
    NbQueryKind kind;
    const char *mode;
    gint64 from;
} NbQuery;

typedef struct NbCursor NbCursor;

/* With no @db there are no games; a @failure, which it takes, may say why. The file is read-locked
 * while a walk is under way. */
NbCursor *nb_cursor_new(sqlite3 *db, NbQuery query, GError *failure);

/* Frees the cursor, and says whether a failure cut its walk short. */
gboolean nb_cursor_finish(NbCursor *self, GError **error);

gboolean nb_cursor_next(NbCursor *self);

/* Appends the next games, at most @count, to an array of NbGameState. */
void nb_cursor_collect(NbCursor *self, guint count, GPtrArray *games);

/* Of the game that the cursor is at. Serials rise in the order in which games were kept. */
gint64 nb_cursor_get_serial(const NbCursor *self);
gboolean nb_cursor_is_kept(const NbCursor *self);
NbCode nb_cursor_get_secret(const NbCursor *self);
NbScore nb_cursor_get_score(const NbCursor *self);
NbGameState *nb_cursor_dup_game(const NbCursor *self);

guint nb_cursor_count_skipped(const NbCursor *self);
