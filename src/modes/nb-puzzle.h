/* The puzzle: the clues are given, and exactly one secret fits them. Its choice is a level. */
#pragma once

#include "modes/nb-mode.h"

extern const NbGameKind nb_puzzle_kind;
