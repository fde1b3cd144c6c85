/* One puzzle for a pupil: its clues, a notepad grid, and boxes for the answer. */
#pragma once

#include "gui/worksheet/nb-pen.h"
#include "reasoning/nb-step.h"

typedef struct {
    guint number;      /* from 1 */
    const char *level; /* empty where the whole sheet has one */
} NbCardHeading;

/* Across the page's body, from @top down. Returns its height. */
double nb_puzzle_card_draw(NbPen pen, const NbEvidence *puzzle, NbCardHeading heading, double top);
