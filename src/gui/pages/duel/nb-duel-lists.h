/* Each side's hints under a heading with its name and the secret it is after. In a narrow window
 * the headings are tabs, and only the list in front is shown. */
#pragma once

#include "modes/duel/nb-duel.h"

#include <gtk/gtk.h>

#define NB_TYPE_DUEL_LISTS (nb_duel_lists_get_type())
G_DECLARE_FINAL_TYPE(NbDuelLists, nb_duel_lists, NB, DUEL_LISTS, GtkBox)

/* Called once. The lists then follow the duel by themselves. */
void nb_duel_lists_attach(NbDuelLists *self, NbDuel *duel);

/* Renews the headings, and brings the side @front to the front. */
void nb_duel_lists_show(NbDuelLists *self, NbDuel *duel, guint front);

/* Steps through the list in front. */
void nb_duel_lists_step(NbDuelLists *self, int delta);
