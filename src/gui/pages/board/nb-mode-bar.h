/* The mode's caption, with buttons for what the mode offers. Hidden where there is no caption.
 * Properties: the "manager"; the "caption", which it speaks; the game's "turn-count" and "level".
 */
#pragma once

#include <gtk/gtk.h>

#define NB_TYPE_MODE_BAR (nb_mode_bar_get_type())
G_DECLARE_FINAL_TYPE(NbModeBar, nb_mode_bar, NB, MODE_BAR, GtkBox)
