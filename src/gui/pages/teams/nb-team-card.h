/* A team in its colour, with its mascot. Properties: its "title" and "score", whether it is "up"
 * and "leading", and whether there is room for it to be "titled". */
#pragma once

#include "modes/teams/nb-line-up.h"

#include <gtk/gtk.h>

#define NB_TYPE_TEAM_CARD (nb_team_card_get_type())
G_DECLARE_FINAL_TYPE(NbTeamCard, nb_team_card, NB, TEAM_CARD, GtkBox)

void nb_team_card_show(NbTeamCard *self, NbTeam team);

/* Gives @widget the colour of @team as its background, and @emblem its mascot. */
void nb_team_dress(NbTeam team, GtkWidget *widget, GtkWidget *emblem);
