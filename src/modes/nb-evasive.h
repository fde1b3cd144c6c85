/* The number that runs away: there is no fixed secret, only answers that never lie. */
#pragma once

#include "modes/nb-mode.h"

extern const NbGameKind nb_evasive_kind;

/* A secret from the largest group of candidates that @guess leaves; on a tie, the group with
 * fewer strikes, then fewer balls. An NbSwapFunc. */
NbCode nb_evasive_dodge(NbRules rules, NbClues clues, NbCode guess);
