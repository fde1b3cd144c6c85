/* The career's figures under one set of rules, on a scoreboard. */
#pragma once

#include "core/nb-summary.h"
#include "gui/a11y/nb-focusable-bin.h"
#include "modes/daily/nb-streak.h"

#define NB_TYPE_CAREER_CARD (nb_career_card_get_type())
G_DECLARE_FINAL_TYPE(NbCareerCard, nb_career_card, NB, CAREER_CARD, NbFocusableBin)

/* A @par of 0 is none. */
NbCareerCard *nb_career_card_new(const NbSummary *summary, double par);

/* Puts the current and the best streak before the other figures. */
void nb_career_card_add_streaks(NbCareerCard *self, NbDailyTries tries, NbDay today);

/* Puts the loss and the luck of a game first of all. @all is a whole trend of skill. */
void nb_career_card_show_skill(NbCareerCard *self, NbPeriod all, gboolean with_luck);
