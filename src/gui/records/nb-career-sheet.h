/* One mode's career as one list: figures and charts for each set of rules, then every game, newest
 * first. Only the rows near the view exist. Enter or a click opens a game's review. */
#pragma once

#include "modes/nb-mode.h"
#include "play/nb-game-manager.h"
#include "store/nb-career.h"

#include <adwaita.h>

#define NB_TYPE_CAREER_SHEET (nb_career_sheet_get_type())
G_DECLARE_FINAL_TYPE(NbCareerSheet, nb_career_sheet, NB, CAREER_SHEET, GtkBox)

/* The rules in play come first. */
GtkWidget *nb_career_sheet_new(NbCareer *career, const NbMode *mode, NbGameManager *manager);
