/* The rules of a duel, read off its snapshot. */
#pragma once

#include "core/nb-game-state.h"

/* The sides, by the half of the inning in which they guess. */
enum { NB_DUEL_TOP, NB_DUEL_BOTTOM, NB_DUEL_SIDES };

typedef enum { NB_DUEL_HIDING, NB_DUEL_GUESSING, NB_DUEL_OVER } NbDuelStage;

NbDuelStage nb_duel_rules_stage(const NbGameState *game);

/* The side that is to hide its secret or to guess. */
guint nb_duel_rules_actor(const NbGameState *game);

/* What the turns decide. Nothing is decided before an inning's bottom half is played. */
NbOutcome nb_duel_rules_outcome(const NbGameState *game);

gboolean nb_duel_rules_accept(const NbGameState *game);
