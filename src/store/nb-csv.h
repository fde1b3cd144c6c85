/* The career as CSV that a spreadsheet keeps as written: UTF-8 with a BOM, and CRLF. */
#pragma once

#include "store/nb-career-reader.h"

char *nb_csv_dup_header(void);

/* A row for each NbRecord. */
char *nb_csv_dup_rows(const GPtrArray *records, NbLabelFunc label);
