/* The start of a duel: the opponent is chosen, and each person hides a secret. */
#pragma once

#include "modes/duel/nb-duel.h"

#include <gtk/gtk.h>

#define NB_TYPE_DUEL_SETUP (nb_duel_setup_get_type())
G_DECLARE_FINAL_TYPE(NbDuelSetup, nb_duel_setup, NB, DUEL_SETUP, GtkBox)

/* Asks the actor of @duel for a secret, aloud too. @duel must outlive the widget. */
void nb_duel_setup_ask(NbDuelSetup *self, NbDuel *duel);
