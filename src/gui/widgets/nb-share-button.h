/* A button that copies something, and shows, for a moment, that the copy was made: also by its key.
 */
#pragma once

#include <gtk/gtk.h>

#define NB_TYPE_SHARE_BUTTON (nb_share_button_get_type())
G_DECLARE_FINAL_TYPE(NbShareButton, nb_share_button, NB, SHARE_BUTTON, GtkButton)

/* Unless @is_labelled, it shows only an icon. @label is not copied. */
void nb_share_button_offer(NbShareButton *self, const char *label, gboolean is_labelled);
void nb_share_button_confirm(NbShareButton *self);

/* Offers "win.share", and confirms it. Called once, when the button is in its window. */
void nb_share_button_attach(NbShareButton *self, const char *label, gboolean is_labelled);

/* Puts @text on the clipboard and says so. */
void nb_share_text(GtkWidget *widget, const char *text);
