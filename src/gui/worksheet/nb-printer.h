/* A printout on its way out of the window: through the system's print dialog, or into a file. */
#pragma once

#include "gui/worksheet/nb-printout.h"

#include <gtk/gtk.h>

/* On paper other than A4 the pages are scaled to fit. */
GtkPrintOperation *nb_printer_new_operation(NbPrintout *printout);

/* Tells of a failure. Unless NULL, @sent is called if the print dialog was not cancelled. */
void nb_printer_ask(GtkWindow *parent, NbPrintout *printout, void (*sent)(GtkWindow *parent));

/* For the answer of a file dialog. Tells how it went. */
void nb_printer_save(NbPrintout *printout, GFile *file);

/* The same at once, for pages that are drawn already. */
gboolean nb_printer_save_pdf(NbPdf *pdf, GFile *file);
