/* The reverse game's row. Its one side is the computer's, so a win is the computer's hit. */
#pragma once

#include "modes/nb-mode.h"

extern const NbMode nb_reverse_mode;
