/* Finds rows of the table of games in a file's bytes, trusting none of its structure: SQLite gives
 * up on all that lies behind one bad page header. What is found may itself be damaged. */
#pragma once

#include "store/nb-sql.h"

/* The parameters of the statement: the table's columns, of which format 1 lacks the last, and
 * whether the row is in use, rather than a copy that may be old. */
enum { NB_SCAN_COLUMN_COUNT = 14, NB_SCAN_IN_USE };

/* Runs @insert for each row in @file and in its write-ahead @log, which may be empty. */
void nb_page_scan(GBytes *file, GBytes *log, sqlite3_stmt *insert);
