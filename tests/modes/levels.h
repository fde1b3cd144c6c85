/* How many guesses the computer's levels need. */
#pragma once

#include "modes/nb-computer-player.h"

/* Waits for it. */
NbCode levels_guess(NbComputerSetup setup, NbClues clues);

/* Over every secret, with no limit on innings. The rookie and the regular play each secret with
 * its index as their seed; the ace's total is the same for every seed. */
guint levels_count_total(NbRules rules, NbLevel level);
