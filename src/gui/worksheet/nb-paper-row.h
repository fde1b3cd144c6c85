/* A "title", and two buttons for it. Signals: "save" and "print". */
#pragma once

#include <gtk/gtk.h>

#define NB_TYPE_PAPER_ROW (nb_paper_row_get_type())
G_DECLARE_FINAL_TYPE(NbPaperRow, nb_paper_row, NB, PAPER_ROW, GtkBox)
