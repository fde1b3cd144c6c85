/* A4 pages of puzzles, and then pages with their worked solutions. */
#pragma once

#include "reasoning/nb-puzzle-order.h"

#include <cairo.h>

enum { NB_WORKSHEET_USUAL_PUZZLES = 4, NB_WORKSHEET_MOST_PUZZLES = 100 };

typedef struct NbWorksheet NbWorksheet;

/* Short enough to copy from the foot of a page. */
guint32 nb_worksheet_draw_seed(void);

/* With the puzzles that the terminal's `puzzle` prints for the same order. */
NbWorksheet *nb_worksheet_new(NbRules rules, NbPuzzleOrder order);
void nb_worksheet_free(NbWorksheet *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(NbWorksheet, nb_worksheet_free)

guint nb_worksheet_count_pages(const NbWorksheet *self);

/* In points, from the paper's corner. @page counts from 0. */
void nb_worksheet_draw_page(const NbWorksheet *self, guint page, cairo_t *cr);
