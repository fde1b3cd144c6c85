/* A worksheet through the system's print dialog. */
#pragma once

#include "gui/worksheet/nb-worksheet.h"

#include <gtk/gtk.h>

/* Takes @worksheet. On paper other than A4 the pages are scaled to fit. */
GtkPrintOperation *nb_worksheet_printer_new(NbWorksheet *worksheet);

/* Takes @worksheet, and tells of a failure. */
void nb_worksheet_printer_ask(GtkWindow *parent, NbWorksheet *worksheet);
