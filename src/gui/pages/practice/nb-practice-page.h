/* Practice: the deck at rest, or a position with the board's controls, and then the grade of the
 * throw with the picture of why. */
#pragma once

#include "gui/pages/nb-page.h"

#define NB_TYPE_PRACTICE_PAGE (nb_practice_page_get_type())
G_DECLARE_FINAL_TYPE(NbPracticePage, nb_practice_page, NB, PRACTICE_PAGE, NbPage)
