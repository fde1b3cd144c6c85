/* A finished game as the content of an item of any list, which may reuse it for another game. */
#pragma once

#include "core/nb-record.h"

#include <gtk/gtk.h>

#define NB_TYPE_RECORD_ROW (nb_record_row_get_type())
G_DECLARE_FINAL_TYPE(NbRecordRow, nb_record_row, NB, RECORD_ROW, GtkBox)

/* Also names the item that it is in. A game of the career has its date, and no button. */
void nb_record_row_show(NbRecordRow *self, NbRecord *record, gboolean is_of_career);

/* Opens the review of @record, or says that it has none. */
void nb_record_row_review(GtkWidget *parent, const NbRecord *record);

/* On a focused item of @list, Ctrl+E opens the review and Ctrl+C copies what the mode shares. */
void nb_record_row_install_keys(GtkWidget *list);
