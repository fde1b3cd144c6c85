/* What shows that games and progress are as they were written: a checksum in each row, and a tally
 * of the rows and their checksums, by which a lost row is missed. */
#pragma once

#include "store/nb-game-row.h"

#define NB_CHECKED_COLUMNS "serial, " NB_GAME_COLUMNS ", kept, remembered"

/* SQL for the checksum that a row should have. It needs nb_checksums_define(). */
#define NB_CHECKSUM "checksum(" NB_CHECKED_COLUMNS ")"

/* SQL for the rows that the table "tallies" should have. */
#define NB_TALLY_GAMES                                                                             \
    "SELECT mode, outcome, kept, remembered, count(*), sum(checksum) FROM games GROUP BY 1, 2, "   \
    "3, 4"

/* The progress has its tally in a row of its own, the last, whose key is the number 0. There the
 * search through a damaged file finds it too. These give a row if it is right, and renew it. */
#define NB_PROGRESS_SUM "(SELECT CAST(total(checksum) AS INTEGER) FROM progress WHERE key IS NOT 0)"
#define NB_PROGRESS_IS_WHOLE "SELECT 1 FROM progress WHERE key IS 0 AND value = " NB_PROGRESS_SUM
#define NB_TALLY_PROGRESS                                                                          \
    "INSERT INTO progress SELECT NULL, 0, n, checksum(0, n) FROM (SELECT " NB_PROGRESS_SUM " n);"  \
    "DELETE FROM progress WHERE key IS 0 AND serial < last_insert_rowid();"

void nb_checksums_define(sqlite3 *db);

/* From now on every change of a game through @db keeps checksums and tallies right. A change of a
 * damaged row fails with DAMAGED, or the row would pass for sound afterwards. */
gboolean nb_checksums_maintain(sqlite3 *db, GError **error);

/* Each reads every row of its table. */
gboolean nb_checksums_verify_games(sqlite3 *db, GError **error);
gboolean nb_checksums_verify_progress(sqlite3 *db, GError **error);
