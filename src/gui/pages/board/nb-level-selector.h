/* Easy, normal and hard. It shows the level of the puzzle in hand, never a wish, and asks for
 * another through "win.play-choice". */
#pragma once

#include "play/nb-game-manager.h"

#include <gtk/gtk.h>

#define NB_TYPE_LEVEL_SELECTOR (nb_level_selector_get_type())
G_DECLARE_FINAL_TYPE(NbLevelSelector, nb_level_selector, NB, LEVEL_SELECTOR, GtkBox)

GtkWidget *nb_level_selector_new(NbGameManager *manager);
