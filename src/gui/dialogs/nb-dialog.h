/* What every dialog shares: it is modal, Escape and Ctrl+W close it, Ctrl+Q quits, and the focus
 * returns to the digit entry afterwards. Up and Down read through it, and a number is typed as in
 * the window, on any layout. A closed dialog is destroyed. */
#pragma once

#include <adwaita.h>

#define NB_TYPE_DIALOG (nb_dialog_get_type())
G_DECLARE_DERIVABLE_TYPE(NbDialog, nb_dialog, NB, DIALOG, AdwWindow)

struct _NbDialogClass {
    AdwWindowClass parent_class;
};

/* Opens over the window of @parent, or over the dialog that already covers it. */
void nb_dialog_present(NbDialog *self, GtkWidget *parent);

/* Closes, then activates @action with @target, if any, in the window beneath. */
void nb_dialog_finish(NbDialog *self, const char *action, const char *target);

/* The same for every dialog over that window, from a widget @inside one of them. */
void nb_dialog_finish_all(GtkWidget *inside, const char *action, const char *target);

/* Shows the message of @error in @label, and speaks it. What was typed stays, to be mended. */
void nb_dialog_refuse(NbDialog *self, GtkLabel *label, const GError *error);

/* For whoever outlives their dialog. NULL once it has closed. */
GtkWindow *nb_dialog_get_main_window(void);

/* The dialog in front of @window, or @window itself. */
GtkWindow *nb_dialog_find_topmost(GtkWindow *window);
void nb_dialog_close_all(GtkWindow *window);

/* The same, and asks for the focus: after several dialogs a window manager may give it to none. */
void nb_dialog_return_to(GtkWindow *window);
