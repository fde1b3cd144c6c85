/* The parts of the answer key. Each is drawn across the page's body from @top down, and returns
 * its height. Numbers count from 1. */
#pragma once

#include "gui/worksheet/nb-pen.h"
#include "reasoning/nb-graded-puzzle.h"

/* Every secret of a GArray of NbGradedPuzzle, to mark a class's papers by. */
double nb_answer_key_draw_list(NbPen pen, const GArray *puzzles, double top);

/* What stands above a puzzle's steps: its secret and its clues. */
double nb_answer_key_draw_heading(NbPen pen, const NbGradedPuzzle *puzzle, guint number,
                                  double top);

double nb_answer_key_draw_step(NbPen pen, const NbEvidence *puzzle, const NbStep *step,
                               guint number, double top);
