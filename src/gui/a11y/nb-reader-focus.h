/* Needed on GTK 4.8, and harmless on 4.18. The focus as a screen reader sees it. */
#pragma once

#include <gtk/gtk.h>

/* The focused control, or else the window. */
GtkWidget *nb_reader_focus_get(GtkWindow *window);

/* Reports the focus once more. Of two reports in a row Orca heeds the last, and it ignores what
 * changed about the control in between: it then reads the control once, as it now is. */
void nb_reader_focus_repeat(GtkWindow *window);

/* Whether the focus is leaving or entering @widget only for that. */
gboolean nb_reader_focus_is_repeating(GtkWidget *widget);

/* Makes up, in @window, for what GTK 4.8 reports wrongly or too early. @joined is called with it
 * once a screen reader can be taken to hear the program. */
void nb_reader_focus_watch(GtkWindow *window, void (*joined)(GtkWindow *window));
gboolean nb_reader_focus_has_joined(GtkWindow *window);
