/* What surrounds the puzzles: a page's head and foot, and the rules. */
#pragma once

#include "gui/worksheet/nb-pen.h"
#include "reasoning/nb-puzzle-order.h"

enum { NB_BODY_TOP = 92, NB_BODY_BOTTOM = NB_PAPER_HEIGHT - 52 };

typedef struct {
    gboolean is_key;
    guint number; /* from 1, among the pages of its kind */
    guint count;
} NbPagePlace;

/* Every page of puzzles has a line for the name, since loose pages get mixed up. */
void nb_page_frame_draw(NbPen pen, NbRules rules, NbPuzzleOrder order, NbPagePlace place);

/* Across the page's body, from @top down. Returns its height. */
double nb_page_frame_draw_rules(NbPen pen, NbRules rules, double top);

const char *nb_page_frame_get_title(gboolean is_key);
