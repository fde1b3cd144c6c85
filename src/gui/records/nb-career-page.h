/* The records dialog's second page: one mode's career, a card for each set of rules. Nothing is
 * read until the page is shown. Action: "career.mode" (s). */
#pragma once

#include "play/nb-game-manager.h"

#include <adwaita.h>

#define NB_TYPE_CAREER_PAGE (nb_career_page_get_type())
G_DECLARE_FINAL_TYPE(NbCareerPage, nb_career_page, NB, CAREER_PAGE, AdwBin)

/* Begins with the mode in play. @manager outlives the page's dialog. */
void nb_career_page_attach(NbCareerPage *self, NbGameManager *manager);

void nb_career_page_take_focus(NbCareerPage *self);
