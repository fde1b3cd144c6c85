/* One mode's career: the way to its past games, then a card for each set of rules. */
#pragma once

#include "modes/nb-mode.h"
#include "store/nb-career.h"

#include <adwaita.h>

#define NB_TYPE_CAREER_SHEET (nb_career_sheet_get_type())
G_DECLARE_FINAL_TYPE(NbCareerSheet, nb_career_sheet, NB, CAREER_SHEET, AdwBin)

/* The card of the rules @in_play comes first. */
GtkWidget *nb_career_sheet_new(NbCareer *career, const NbMode *mode, NbRules in_play);
