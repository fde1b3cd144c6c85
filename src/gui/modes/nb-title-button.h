/* The window's title, which opens the modes. It shows the mode and the game's number, and carries
 * a mark while today's number is unplayed. */
#pragma once

#include "play/nb-game-manager.h"

#include <gtk/gtk.h>

#define NB_TYPE_TITLE_BUTTON (nb_title_button_get_type())
G_DECLARE_FINAL_TYPE(NbTitleButton, nb_title_button, NB, TITLE_BUTTON, GtkButton)
