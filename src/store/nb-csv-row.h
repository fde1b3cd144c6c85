/* CSV that a spreadsheet keeps as written: UTF-8 with a BOM, and CRLF. Each appends to @row. */
#pragma once

#include "core/nb-clue.h"

/* The file's beginning. The @headings are yet to be translated, in the context "column". */
void nb_csv_add_header(GString *row, const char *const *headings, gsize count);

/* Text that a spreadsheet would take for a formula gets an apostrophe in front. */
void nb_csv_add_text(GString *row, const char *text);
void nb_csv_add_number(GString *row, gint64 number);

/* "1 2 3 (1B 1S) / 7 1 3 (0B 3S)" */
void nb_csv_add_guesses(GString *row, NbClues turns);

void nb_csv_end_row(GString *row);
