/* The grid above the keys: a row for each place, a cell for each digit. One Tab stop, with arrows
 * moving inside it. A cell activates "win.mark-place". */
#pragma once

#include "gui/widgets/nb-note-view.h"

#define NB_TYPE_NOTEPAD (nb_notepad_get_type())
G_DECLARE_FINAL_TYPE(NbNotepad, nb_notepad, NB, NOTEPAD, GtkBox)

/* The cells are made by the first call, so a folded notepad costs nothing at launch. */
void nb_notepad_show(NbNotepad *self, const NbNoteLayers *layers, NbRules rules);

/* If @focus is a cell: moves to the cell of @digit in its row, cycles that, and returns TRUE. */
gboolean nb_notepad_take_digit(GtkWidget *focus, guint digit);
