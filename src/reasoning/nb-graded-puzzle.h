/* Puzzles by the reasoning that they need. */
#pragma once

#include "reasoning/nb-step.h"

/* Easy needs steps of level 1 only, normal needs level 2, and hard needs a supposition. */
typedef enum { NB_PUZZLE_EASY, NB_PUZZLE_NORMAL, NB_PUZZLE_HARD } NbPuzzleLevel;

enum { NB_PUZZLE_LEVEL_COUNT = NB_PUZZLE_HARD + 1 };

/* For programs: "easy", "normal" or "hard". */
const char *nb_puzzle_level_get_name(NbPuzzleLevel level);

/* For people, translated. */
const char *nb_puzzle_level_get_title(NbPuzzleLevel level);

gboolean nb_puzzle_level_parse(const char *name, NbPuzzleLevel *level);

/* Of clues that exactly one number fits. */
NbPuzzleLevel nb_puzzle_grade(NbRules rules, NbClues clues);

/* A GArray of NbClue that only @secret fits. None can be left out, and none is @secret itself. */
GArray *nb_puzzle_make(NbRules rules, NbCode secret, NbPuzzleLevel level, GRand *rand);

typedef struct {
    NbCode secret;
    GArray *clues; /* NbClue */
} NbGradedPuzzle;
