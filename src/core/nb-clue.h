/* A guess with its result: all that is ever learnt about a secret. */
#pragma once

#include "core/nb-code.h"

typedef struct {
    NbCode guess;
    NbResult result;
} NbClue;

/* A view of clues that someone else owns. */
typedef struct {
    const NbClue *items;
    guint count;
} NbClues;

NbClue nb_clue_judge(NbCode secret, NbCode guess);
gboolean nb_clue_fits(NbClue clue, NbCode secret);

/* A GArray of NbClue, starting as a copy of @clues. */
GArray *nb_clues_to_array(NbClues clues);

/* Valid until @array changes. */
NbClues nb_clues_of_array(const GArray *array);

/* The index of the first clue that rules out @secret, or -1 when it fits them all. */
int nb_clues_find_broken(NbClues clues, NbCode secret);

/* The index of the first clue with this guess, or -1. */
int nb_clues_find_guess(NbClues clues, NbCode guess);
