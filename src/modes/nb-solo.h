/* The plain game. */
#pragma once

#include "modes/nb-mode.h"

extern const NbGameKind nb_solo_kind;
