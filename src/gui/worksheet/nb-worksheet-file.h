/* A worksheet as a PDF file. */
#pragma once

#include "gui/worksheet/nb-worksheet.h"

#include <gio/gio.h>

/* Writes all of it or changes nothing. The error names the file and the cause. */
gboolean nb_worksheet_file_save(const NbWorksheet *worksheet, GFile *file, GError **error);
