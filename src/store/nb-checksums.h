/* What shows that the stored games are as they were written: a checksum in each row, and a tally
 * of the rows and their checksums, by which a lost row is missed. */
#pragma once

#include "store/nb-game-row.h"

#define NB_CHECKED_COLUMNS "serial, " NB_GAME_COLUMNS ", kept, remembered"

/* SQL for the checksum that a row should have. It needs nb_checksums_define(). */
#define NB_CHECKSUM "game_checksum(" NB_CHECKED_COLUMNS ")"

/* SQL for the rows that the table "tallies" should have. */
#define NB_TALLY_GAMES                                                                             \
    "SELECT mode, outcome, kept, remembered, count(*), sum(checksum) FROM games GROUP BY 1, 2, "   \
    "3, 4"

void nb_checksums_define(sqlite3 *db);

/* From now on every change through @db keeps checksums and tallies right. A change of a damaged
 * row fails with DAMAGED, or the row would pass for sound afterwards. */
gboolean nb_checksums_maintain(sqlite3 *db, GError **error);

/* Reads every row. */
gboolean nb_checksums_verify(sqlite3 *db, GError **error);
