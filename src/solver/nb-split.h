/* How a guess sorts the candidates into groups, one for each hint that it can draw. */
#pragma once

#include "core/nb-clue.h"

typedef struct {
    NbCode guess;
    guint sizes[NB_MAX_LENGTH + 1][NB_MAX_LENGTH + 1]; /* by strikes, then balls */
    guint groups;
    guint largest;
    gboolean can_win;
    guint matches; /* a bit for each sum of strikes and balls that it can draw */
} NbSplit;

NbSplit nb_split_find(NbRules rules, NbClues clues, NbCode guess);

guint nb_split_count(const NbSplit *self, NbResult result);

/* The hints that either of the two can draw, as a new GArray of NbResult: the largest group of
 * either first. */
GArray *nb_split_list_results(const NbSplit *one, const NbSplit *other);

/* "1 Ball: 36, Nothing: 6" */
char *nb_split_describe(const NbSplit *self);

/* What a child can see that the @better one does better, in one sentence. */
char *nb_split_explain(const NbSplit *worse, const NbSplit *better);
