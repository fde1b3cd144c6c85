/* One mode's part of the records: a summary for each length, then its games, newest first. */
#pragma once

#include "modes/nb-mode.h"

#include <gtk/gtk.h>

#define NB_TYPE_MODE_RECORDS (nb_mode_records_get_type())
G_DECLARE_FINAL_TYPE(NbModeRecords, nb_mode_records, NB, MODE_RECORDS, GtkBox)

/* @records has a game of @mode. The default mode's games alone need no heading. */
GtkWidget *nb_mode_records_new(NbRecordList *records, const NbMode *mode);
