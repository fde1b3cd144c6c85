/* What surrounds the puzzles: a page's head and foot, and the rules. */
#pragma once

#include "gui/worksheet/nb-pen.h"
#include "modes/sheet/nb-sheet.h"

enum { NB_BODY_TOP = 92, NB_BODY_BOTTOM = NB_PAPER_HEIGHT - 52 };

typedef struct {
    gboolean is_key;
    guint number; /* from 1, among the pages of its kind */
    guint count;
} NbPagePlace;

/* Every page of puzzles has a line for the name, since loose pages get mixed up. */
void nb_page_frame_draw(NbPen pen, NbSheet sheet, NbPagePlace place);
void nb_page_frame_draw_head(NbPen pen, const char *heading, const char *kind, gboolean has_name);

/* @label, and a line to write on from there to the right margin. */
void nb_page_frame_draw_blank(NbPen pen, const char *label, double left, double bottom);

/* Across the page's body, from @top down; they return their height. The first is for puzzles. */
double nb_page_frame_draw_rules(NbPen pen, NbRules rules, double top);
double nb_page_frame_draw_terms(NbPen pen, NbRules rules, const char *goal, double top);

const char *nb_page_frame_get_title(gboolean is_key);
