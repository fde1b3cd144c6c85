/* The one voice that speaks to the screen reader. */
#pragma once

#include <gtk/gtk.h>

/* Has @text spoken in the window of @widget, with no move of the focus. Texts announced together
 * are spoken together, in order. */
void nb_announce(GtkWidget *widget, const char *text);
void nb_announce_printf(GtkWidget *widget, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Sets what a screen reader calls @widget. */
void nb_set_accessible_name(GtkWidget *widget, const char *name);
