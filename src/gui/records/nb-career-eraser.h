/* The two questions that lead to erasing the career. Erasing also clears the records since launch.
 */
#pragma once

#include "gui/nb-window.h"

void nb_career_ask_to_erase(NbWindow *window);

/* For when keeping was turned off. Asks nothing if nothing was kept. */
void nb_career_offer_to_erase(NbWindow *window);
