/* Teams on one screen, to be read from the back of a room. */
#pragma once

#include "gui/pages/nb-page.h"

#define NB_TYPE_TEAMS_PAGE (nb_teams_page_get_type())
G_DECLARE_FINAL_TYPE(NbTeamsPage, nb_teams_page, NB, TEAMS_PAGE, NbPage)
