/* The coach's own play against every secret that fits some clues. */
#pragma once

#include "solver/nb-solver.h"

/* @game holds the clues that were given, then the coach's guesses down to the winning one. */
typedef void (*NbGameFunc)(NbClues game, gpointer data);

/* Returns the total. @func, which may be NULL, sees each game once, in no particular order. */
guint nb_strategy_play_all(NbSolver *solver, NbRules rules, NbClues clues, NbGameFunc func,
                           gpointer data);
