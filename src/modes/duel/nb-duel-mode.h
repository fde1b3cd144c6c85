/* The duel as a kind of game. Its choice is an opponent's name; without one, the opponent stays. */
#pragma once

#include "modes/nb-mode.h"

extern const NbGameKind nb_duel_kind;

/* "You won!", "Player 2 wins!", "It is a draw." */
char *nb_duel_mode_dup_verdict(const NbGameState *game);

/* The side that has won, or -1. */
int nb_duel_mode_find_winner(const NbGameState *game);

/* The score of the friends' duels in @records, or NULL before the first has ended. */
char *nb_duel_mode_dup_series(NbRecordList *records);
