/* One turn in the hint list. */
#pragma once

#include "core/nb-turn.h"

#include <gtk/gtk.h>

#define NB_TYPE_HINT_ROW (nb_hint_row_get_type())
G_DECLARE_FINAL_TYPE(NbHintRow, nb_hint_row, NB, HINT_ROW, GtkListBoxRow)

GtkWidget *nb_hint_row_new(const NbTurn *turn);
