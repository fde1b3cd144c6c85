/* The one thing that is offered after a game. To add one, add a finder to the table in the C file:
 * the first that has something to offer wins. */
#pragma once

#include "play/nb-game-manager.h"

typedef struct {
    char *text;   /* why */
    char *label;  /* what its button does */
    char *action; /* detailed, such as "win.digits(4)" */
} NbNextStep;

/* For the finished @game of the mode in play. FALSE, and @step stays empty, if there is none. */
gboolean nb_next_step_find(NbGameManager *manager, const NbGameState *game, NbNextStep *step);

void nb_next_step_clear(NbNextStep *step);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(NbNextStep, nb_next_step_clear)
