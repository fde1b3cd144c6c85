/* A button for "win.share" that shows, for a moment, that the copy was made: also by its key. */
#pragma once

#include <gtk/gtk.h>

#define NB_TYPE_SHARE_BUTTON (nb_share_button_get_type())
G_DECLARE_FINAL_TYPE(NbShareButton, nb_share_button, NB, SHARE_BUTTON, GtkButton)

/* Called once, when the button is in its window. Unless @is_labelled, it shows only an icon. */
void nb_share_button_attach(NbShareButton *self, const char *label, gboolean is_labelled);

/* Puts @text on the clipboard and says so. */
void nb_share_text(GtkWidget *widget, const char *text);
