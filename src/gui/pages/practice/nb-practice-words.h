/* What the coach says in practice: at most a line of text and a line that makes the point. */
#pragma once

#include "modes/daily/nb-day.h"
#include "modes/practice/nb-practice.h"

/* "2 of 5 · From my games" */
char *nb_practice_dup_caption(const NbPracticeView *view);

/* At rest. @cards holds the deck's NbDeckCard items. */
char *nb_practice_dup_welcome(const NbPracticeView *view, const GPtrArray *cards, NbDay today);

char *nb_practice_dup_question(const NbPracticeView *view);

/* Of a graded throw: the verdict, and what follows from it or NULL. */
const char *nb_practice_get_verdict(const NbPracticeView *view);
char *nb_practice_dup_reason(const NbPracticeView *view);
