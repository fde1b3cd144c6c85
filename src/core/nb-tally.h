/* A running summary of finished games. Only wins count toward the mean and the fewest attempts. */
#pragma once

#include "core/nb-game-state.h"

/* Starts as all zero. */
typedef struct {
    guint games;
    guint wins;
    guint attempts;
    guint fewest;
} NbTally;

void nb_tally_add(NbTally *tally, const NbGameState *game);

/* "20 games · mean 5.2 · fewest 3" */
char *nb_tally_describe(const NbTally *tally);
