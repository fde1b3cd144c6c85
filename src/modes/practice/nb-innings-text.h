/* Innings as one line, for the progress and for an action: 9 or 10 for the digits in play, then
 * each guess with its strikes and balls, as in "9 123=1,1 456=0,0". */
#pragma once

#include "solver/nb-review.h"

char *nb_innings_text_write(NbRules rules, NbClues innings);

/* The first @count innings of a @review that has no given clues. */
char *nb_innings_text_of_review(const NbReview *review, guint count);

/* Not yet rated. NULL for a text that no game can have given. */
NbReview *nb_innings_text_read(const char *text);
