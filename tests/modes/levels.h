/* How many guesses the computer's levels need. */
#pragma once

#include "modes/nb-computer-player.h"

/* Waits for it. */
NbCode levels_guess(NbComputerSetup setup, NbClues clues);

/* Of the league in which the club plays. */
NbRules levels_get_rules(NbLevel level);

typedef struct {
    double mean;
    double error;   /* the mean's standard error */
    double in_nine; /* the share of games that would end within a duel */
} Strength;

/* With no limit on innings. The games go evenly through all secrets, each with its number as its
 * seed; but the ace, whose mean is the same for every seed, keeps one. */
Strength levels_measure(NbRules rules, NbLevel level, guint games);
