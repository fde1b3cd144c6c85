/* One turn in the hint list. */
#pragma once

#include "core/nb-notes.h"
#include "core/nb-turn.h"

#include <gtk/gtk.h>

#define NB_TYPE_HINT_ROW (nb_hint_row_get_type())
G_DECLARE_FINAL_TYPE(NbHintRow, nb_hint_row, NB, HINT_ROW, GtkListBoxRow)

GtkWidget *nb_hint_row_new(const NbTurn *turn);

/* Words that call the turn into question, or NULL. */
void nb_hint_row_set_flag(NbHintRow *self, const char *flag);

/* The turn and its flag, for a screen reader. */
char *nb_hint_row_describe(const NbHintRow *self);

void nb_hint_row_show_notes(NbHintRow *self, const NbNotes *notes);
