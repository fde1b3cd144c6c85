/* The plain game. */
#pragma once

#include "modes/nb-mode.h"

extern const NbMode nb_solo_mode;
