/* The mode's caption, with buttons for what the mode offers. Hidden where there is no caption. */
#pragma once

#include "play/nb-game-manager.h"

#include <gtk/gtk.h>

#define NB_TYPE_MODE_BAR (nb_mode_bar_get_type())
G_DECLARE_FINAL_TYPE(NbModeBar, nb_mode_bar, NB, MODE_BAR, GtkBox)

/* Called once, when the bar is in its window. It speaks the caption whenever that is new. */
void nb_mode_bar_attach(NbModeBar *self, NbGameManager *manager);
