/* What is asked before a game: how many teams there are, or the teacher's secret. */
#pragma once

#include "modes/teams/nb-teams.h"

#include <gtk/gtk.h>

#define NB_TYPE_TEAMS_SETUP (nb_teams_setup_get_type())
G_DECLARE_FINAL_TYPE(NbTeamsSetup, nb_teams_setup, NB, TEAMS_SETUP, GtkBox)

/* Shows and speaks the question of the stage. Returns the control that answers it. */
GtkWidget *nb_teams_setup_ask(NbTeamsSetup *self, NbTeams *teams);
