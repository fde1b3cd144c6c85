/* The two questions that lead to erasing the career. Erasing also clears the records since launch.
 */
#pragma once

#include "play/nb-game-manager.h"

#include <gtk/gtk.h>

void nb_career_ask_to_erase(GtkWidget *parent, NbGameManager *manager);

/* For when keeping was turned off. Asks nothing if nothing was kept, or all still is. */
void nb_career_offer_to_erase(GtkWidget *parent, NbGameManager *manager);
