/* The page of a duel: first its setup, then the line score, both sides' hints and the controls. */
#pragma once

#include "gui/pages/nb-page.h"

#define NB_TYPE_DUEL_PAGE (nb_duel_page_get_type())
G_DECLARE_FINAL_TYPE(NbDuelPage, nb_duel_page, NB, DUEL_PAGE, NbPage)
