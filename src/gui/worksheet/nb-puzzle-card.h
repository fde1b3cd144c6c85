/* One puzzle for a pupil: its clues, a notepad grid, and boxes for the answer. */
#pragma once

#include "gui/worksheet/nb-pen.h"
#include "reasoning/nb-step.h"

/* Across the page's body, from @top down. Returns its height. @number counts from 1. */
double nb_puzzle_card_draw(NbPen pen, const NbEvidence *puzzle, guint number, double top);
