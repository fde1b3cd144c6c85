/* What the board page says at the end of a game. */
#pragma once

#include "core/nb-game-model.h"

char *nb_board_dup_verdict(NbGameModel *model);

/* @record may be NULL. */
char *nb_board_dup_details(NbGameModel *model, const NbRecord *record);
