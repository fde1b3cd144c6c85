/* The career under one set of rules: its figures, and its two charts. */
#pragma once

#include "core/nb-summary.h"

#include <adwaita.h>

#define NB_TYPE_CAREER_CARD (nb_career_card_get_type())
G_DECLARE_FINAL_TYPE(NbCareerCard, nb_career_card, NB, CAREER_CARD, AdwBin)

/* A @par of 0 is none. */
GtkWidget *nb_career_card_new(const NbSummary *summary, double par);
