/* For every version of GTK. The one voice that speaks to the screen reader. */
#pragma once

#include <gtk/gtk.h>

/* Once for each window, before it is shown. */
void nb_announcer_install(GtkWindow *window);

/* Has @text spoken in the window of @widget, with no move of the focus. Texts announced together
 * are spoken together, in order. */
void nb_announce(GtkWidget *widget, const char *text);
void nb_announce_printf(GtkWidget *widget, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Keeps back what was announced, for a moment at most, so that news which is about to come joins
 * it and does not take its place. Call it again with FALSE when that has come. */
void nb_announcer_wait(GtkWidget *widget, gboolean waits);

/* Sets what a screen reader calls @widget. The focused control's new name is spoken, after the
 * announcements and in place of one that says the same. */
void nb_set_accessible_name(GtkWidget *widget, const char *name);

/* For "toggled" of a button with the role of a radio button or a check box. With its own role,
 * Orca does not say on GTK 4.8 whether it is pressed. */
void nb_report_checked_cb(GtkToggleButton *button);
