/* The page of one player against one secret: scoreboard, hint list and controls. */
#pragma once

#include "gui/pages/nb-page.h"

#define NB_TYPE_BOARD_PAGE (nb_board_page_get_type())
G_DECLARE_FINAL_TYPE(NbBoardPage, nb_board_page, NB, BOARD_PAGE, NbPage)
