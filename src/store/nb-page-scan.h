/* Finds rows of games and of progress in a file's bytes, trusting none of its structure: SQLite
 * gives up on all that lies behind one bad page header. What is found may itself be damaged. */
#pragma once

#include "store/nb-sql.h"

/* The parameters of the statement: the row's columns, NULL past its last, and how many of a page's
 * two signs say that the row is in use, rather than a copy that may be old. */
enum { NB_SCAN_COLUMN_COUNT = 14, NB_SCAN_SIGNS };

/* Runs @insert for each row in @file and in its write-ahead @log, which may be empty. */
void nb_page_scan(GBytes *file, GBytes *log, sqlite3_stmt *insert);
