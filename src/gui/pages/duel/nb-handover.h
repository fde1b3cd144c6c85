/* Between friends, says whose turn it is: large, and in that player's colour. */
#pragma once

#include "modes/duel/nb-duel.h"

#include <gtk/gtk.h>

#define NB_TYPE_HANDOVER (nb_handover_get_type())
G_DECLARE_FINAL_TYPE(NbHandover, nb_handover, NB, HANDOVER, GtkBox)

/* Hides itself against the computer, and once the duel is over. It speaks nothing. */
void nb_handover_show(NbHandover *self, NbDuel *duel);

/* Gives @widget the style class of the friend who has @side, or none against the computer. */
void nb_handover_colour(GtkWidget *widget, NbDuel *duel, guint side);
