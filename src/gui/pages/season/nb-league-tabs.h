/* What the season makes of the difficulty selector: on the map its buttons are the leagues, and in
 * a stage it is one button back to the map. */
#pragma once

#include "play/nb-game-manager.h"

#include <gtk/gtk.h>

/* Whenever the mode has changed. @selector holds a button for each length. */
void nb_league_tabs_show(GtkBox *selector, const NbGameManager *manager);
