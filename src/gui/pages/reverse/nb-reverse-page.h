/* The page on which the computer guesses and the player answers. */
#pragma once

#include "gui/pages/nb-page.h"

#define NB_TYPE_REVERSE_PAGE (nb_reverse_page_get_type())
G_DECLARE_FINAL_TYPE(NbReversePage, nb_reverse_page, NB, REVERSE_PAGE, NbPage)
