/* What the clues make certain by now, and its words. */
#pragma once

#include "core/nb-clue.h"

/* The sets of digits are masks: bit d stands for the digit d. */
typedef struct {
    NbRules rules;
    guint candidates;
    guint digits_in;             /* in every candidate */
    guint digits_out;            /* allowed by the rules, but in no candidate */
    guint places[NB_MAX_LENGTH]; /* the digits that can still stand in each place */
} NbFacts;

/* One pass over all codes, so it needs no thread. Nothing is certain where nothing fits. */
NbFacts nb_facts_gather(NbRules rules, NbClues clues);

/* "12 numbers still fit." */
char *nb_facts_describe_count(const NbFacts *facts);

/* "4 and 5 are out. 7 is in." */
char *nb_facts_describe_digits(const NbFacts *facts);

/* "Place 1: 2, 3 or 7" */
char *nb_facts_describe_place(const NbFacts *facts, guint place);
