/* Where to look for the mistake when no secret fits the clues. */
#pragma once

#include "core/nb-clue.h"

/* The clues of which any one, if dropped, would leave a secret: a GArray of guint indexes,
 * ascending. Empty when two or more clues must be wrong, and when a secret does fit. */
GArray *nb_suspects_list(NbRules rules, NbClues clues);
