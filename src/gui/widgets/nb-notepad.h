/* The notes of a game with the coach's facts on them, and their grid: a row for each place, a cell
 * for each digit. One Tab stop, with arrows moving inside it. A cell activates "win.mark-place".
 *
 * Properties: the "model", or NULL for no notes; "marking", while the keys mark digits; "conflict",
 * the words for one. The grid is folded unless the window is wide, the keys mark, it was entered
 * or facts lie on it; with "saves-room", only a supposition counts as facts.
 * Signal: "changed", when the layers have. */
#pragma once

#include "gui/widgets/nb-note-view.h"
#include "reasoning/nb-fact.h"

#define NB_TYPE_NOTEPAD (nb_notepad_get_type())
G_DECLARE_FINAL_TYPE(NbNotepad, nb_notepad, NB, NOTEPAD, GtkBox)

/* What the coach lays over the notes. It never reaches the model. */
typedef struct {
    NbFactSet certain;
    NbFactSet supposed;
    guint cited;      /* a bit for each digit that it speaks of */
    gboolean unfolds; /* also while there is no fact yet */
    gboolean hides_grid;
    gboolean chooses; /* a press marks an empty cell "here" at once */
    NbCells locked;   /* see NbNoteLayers */
} NbCoachMarks;

void nb_notepad_show_marks(NbNotepad *self, NbCoachMarks marks);
const NbNoteLayers *nb_notepad_get_layers(const NbNotepad *self);

/* Unfolds it until it is left, and moves the focus into it. FALSE if there are no notes, or if the
 * focus is there already. */
gboolean nb_notepad_enter(NbNotepad *self);
void nb_notepad_leave(NbNotepad *self);

/* As a click on that cell. */
void nb_notepad_press(NbNotepad *self, guint place, guint digit);

/* If @focus is a cell: moves to the cell of @digit in its row, cycles that, and returns TRUE. */
gboolean nb_notepad_take_digit(GtkWidget *focus, guint digit);
