/* Does long work in short steps between the window's frames. Once the work has lasted a moment it
 * shows a bar and a button to cancel, which takes the focus; Escape then cancels too.
 *
 * Signals: "finished"; or "stopped", if it was cancelled or its window closed. */
#pragma once

#include <gtk/gtk.h>

#define NB_TYPE_PROGRESS_LINE (nb_progress_line_get_type())
G_DECLARE_FINAL_TYPE(NbProgressLine, nb_progress_line, NB, PROGRESS_LINE, GtkBox)

/* Does a little, and returns the share that is done: 1 at the end. */
typedef double (*NbStepFunc)(gpointer data);

void nb_progress_line_run(NbProgressLine *self, NbStepFunc step, gpointer data);
void nb_progress_line_stop(NbProgressLine *self);
