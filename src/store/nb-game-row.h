/* A game as a row of the table, in both directions. */
#pragma once

#include "core/nb-game-state.h"
#include "store/nb-sql.h"

/* The order in which a statement must name them. */
#define NB_GAME_COLUMNS                                                                            \
    "id, mode, mode_text, length, allow_zero, outcome, date, utc_offset, elapsed, sides"

enum {
    NB_COLUMN_ID,
    NB_COLUMN_MODE,
    NB_COLUMN_MODE_TEXT,
    NB_COLUMN_LENGTH,
    NB_COLUMN_ALLOW_ZERO,
    NB_COLUMN_OUTCOME,
    NB_COLUMN_DATE,
    NB_COLUMN_UTC_OFFSET,
    NB_COLUMN_ELAPSED,
    NB_COLUMN_SIDES,
    NB_GAME_COLUMN_COUNT,
};

/* In the column "remembered", of a result that must not come back into the career. */
#define NB_REMEMBERED_ERASED 2

void nb_game_row_bind(sqlite3_stmt *statement, const NbGameState *game);

/* Whether the whole row is a game that obeys the rules. If so @play has its rules, outcome, elapsed
 * time and sides: all that statistics need, and all that can be had without allocating. */
gboolean nb_game_row_read_play(sqlite3_stmt *row, NbGameState *play);

/* The whole game, given the @play that was read from @row. */
NbGameState *nb_game_row_dup_game(sqlite3_stmt *row, const NbGameState *play);
