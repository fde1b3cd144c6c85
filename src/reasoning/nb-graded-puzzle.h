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

/* The error is a G_OPTION_ERROR_BAD_VALUE that quotes @name and lists the levels. */
gboolean nb_puzzle_level_parse(const char *name, NbPuzzleLevel *level, GError **error);

/* Of clues that exactly one number fits. */
NbPuzzleLevel nb_puzzle_grade(NbRules rules, NbClues clues);

/* A GArray of NbClue that only @secret fits. None can be left out, and none is @secret itself. */
GArray *nb_puzzle_make(NbRules rules, NbCode secret, NbPuzzleLevel level, GRand *rand);

typedef struct {
    NbCode secret;
    GArray *clues; /* NbClue */
} NbGradedPuzzle;

/* A GArray of @count NbGradedPuzzle with drawn secrets, which frees their clues. */
GArray *nb_puzzles_draw(NbRules rules, NbPuzzleLevel level, guint count, GRand *rand);
