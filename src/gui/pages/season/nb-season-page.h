/* The season's map: one league's path, and a card for the stop that is selected. */
#pragma once

#include "gui/pages/nb-page.h"

#define NB_TYPE_SEASON_PAGE (nb_season_page_get_type())
G_DECLARE_FINAL_TYPE(NbSeasonPage, nb_season_page, NB, SEASON_PAGE, NbPage)
