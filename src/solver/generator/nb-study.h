/* The work on one position of a book. Its result depends on nothing but the rules, the position and
 * the effort, so a book comes out the same on any machine and with any number of threads. */
#pragma once

#include "core/nb-clue.h"
#include "solver/book/nb-book.h"

typedef struct {
    NbBookEntry entry;
    gboolean is_needed; /* the coach would be slow or worse without the entry */
    guint effort;       /* in thousands of steps for each candidate */
} NbFinding;

/* The guesses of the coach's own five-digit line that a book always holds. */
enum { NB_LINE_DEPTH = 3 };

/* With this effort every position is searched until it is proven. */
#define NB_EFFORT_ENDLESS G_MAXUINT

/* @clues are canonical. The effort limits only five-digit positions. */
NbFinding nb_study_position(NbRules rules, NbClues clues, guint effort);
