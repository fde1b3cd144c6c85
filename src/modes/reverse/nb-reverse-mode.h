/* The reverse game. Its one side is the computer's, so a win is the computer's hit. */
#pragma once

#include "modes/nb-mode.h"

extern const NbGameKind nb_reverse_kind;
