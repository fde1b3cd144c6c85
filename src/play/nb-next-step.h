/* What to offer a player next. Nothing here looks at luck, and nothing is offered that is done. */
#pragma once

#include "play/nb-game-manager.h"

/* Both are NULL where there is nothing to offer. */
typedef struct {
    char *label;
    char *action; /* a detailed name */
} NbNextStep;

void nb_next_step_clear(NbNextStep *step);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(NbNextStep, nb_next_step_clear)

/* For the welcome: the guided game for a beginner, and for others what comes next. */
NbNextStep nb_next_step_find_opening(NbGameManager *manager);

/* Where a new game would only repeat the number just shown, or a stage that is passed: what to play
 * instead. */
NbNextStep nb_next_step_find_way_on(NbGameManager *manager);

/* The one suggestion after @game, the manager's finished one. Ask only to show it: registering is
 * suggested once. */
NbNextStep nb_next_step_suggest(NbGameManager *manager, const NbGameState *game);
