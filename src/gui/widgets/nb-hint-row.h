/* One turn in the hint list. Properties: "flag", words that call the turn into question; "aside",
 * a line that is only shown; "spoken", the turn and its flag for a screen reader. */
#pragma once

#include "core/nb-notes.h"
#include "core/nb-turn.h"

#include <gtk/gtk.h>

#define NB_TYPE_HINT_ROW (nb_hint_row_get_type())
G_DECLARE_FINAL_TYPE(NbHintRow, nb_hint_row, NB, HINT_ROW, GtkListBoxRow)

GtkWidget *nb_hint_row_new(const NbTurn *turn);

void nb_hint_row_show_notes(NbHintRow *self, const NbNotes *notes);

/* Once: puts these at the ends of its line. The count of outs makes room for them. */
void nb_hint_row_add_ends(NbHintRow *self, GtkWidget *first, GtkWidget *last);
