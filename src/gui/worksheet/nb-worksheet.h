/* A4 pages of puzzles, and then pages with their worked solutions. */
#pragma once

#include "gui/worksheet/nb-printout.h"
#include "reasoning/nb-puzzle-order.h"

enum { NB_WORKSHEET_USUAL_PUZZLES = 4, NB_WORKSHEET_MOST_PUZZLES = 100 };

/* Short enough to copy from the foot of a page. */
guint32 nb_worksheet_draw_seed(void);

/* With the puzzles that the terminal's `puzzle` prints for the same order. */
NbPrintout *nb_worksheet_new(NbRules rules, NbPuzzleOrder order);
