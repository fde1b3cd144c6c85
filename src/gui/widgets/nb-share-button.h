/* A button that copies something, and shows, for a moment, that the copy was made. With the action
 * "win.share" it shows that by itself, also after the key.
 * Properties: "offer", its name; "labelled", else it shows only an icon. */
#pragma once

#include <gtk/gtk.h>

#define NB_TYPE_SHARE_BUTTON (nb_share_button_get_type())
G_DECLARE_FINAL_TYPE(NbShareButton, nb_share_button, NB, SHARE_BUTTON, GtkButton)

void nb_share_button_confirm(NbShareButton *self);

/* Puts @text on the clipboard and says so. */
void nb_share_text(GtkWidget *widget, const char *text);
