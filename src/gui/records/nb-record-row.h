/* A finished game in a list: its heading, then its length, secret and time.
 * Activating it, or Ctrl+E on it, opens its review; Ctrl+C copies what its mode shares. */
#pragma once

#include "core/nb-record.h"

#include <gtk/gtk.h>

#define NB_TYPE_RECORD_ROW (nb_record_row_get_type())
G_DECLARE_FINAL_TYPE(NbRecordRow, nb_record_row, NB, RECORD_ROW, GtkListBoxRow)

GtkWidget *nb_record_row_new(NbRecord *record);
