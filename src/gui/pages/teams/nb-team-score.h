/* The series on a scoreboard, with a card for each side. One Tab stop. */
#pragma once

#include "gui/a11y/nb-focusable-bin.h"
#include "modes/teams/nb-teams.h"

#define NB_TYPE_TEAM_SCORE (nb_team_score_get_type())
G_DECLARE_FINAL_TYPE(NbTeamScore, nb_team_score, NB, TEAM_SCORE, NbFocusableBin)

void nb_team_score_show(NbTeamScore *self, const NbTeams *teams);
