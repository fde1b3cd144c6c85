/* Skill and luck under one set of rules: the card's first two figures, and a chart of each. They
 * are filled in again when the rater has come to the end of the career. */
#pragma once

#include "gui/records/nb-career-card.h"
#include "gui/widgets/nb-chart.h"
#include "modes/nb-mode.h"
#include "play/nb-rater.h"

typedef struct {
    NbRater *rater;
    const NbMode *mode;
    NbRules rules;
    NbCareerCard *card;
    NbChart *loss;
    NbChart *luck; /* NULL where the secret is not left to chance */
} NbSkillSheet;

/* For as long as the card lives. */
void nb_skill_sheet_follow(NbSkillSheet sheet);
