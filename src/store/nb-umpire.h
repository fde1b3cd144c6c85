/* Whether a stored game could have been played, as far as can be told without knowing its mode. */
#pragma once

#include "core/nb-game-state.h"

/* Looks at the rules, the outcome and the sides. */
gboolean nb_umpire_accepts(const NbGameState *game);
