/* The duel as a kind of game. Its choice is for nb_opponent_find(); without one, the opponent
 * stays. */
#pragma once

#include "modes/duel/nb-opponent.h"
#include "modes/nb-mode.h"

extern const NbGameKind nb_duel_kind;

/* "You won!", "Player 2 wins!", "It is a draw." */
char *nb_duel_mode_dup_verdict(const NbGameState *game);

/* The side that has won, or -1. */
int nb_duel_mode_find_winner(const NbGameState *game);

/* The score of these two, or NULL before their first duel has ended. Two registered players keep
 * it; any other two have that of @records. */
char *nb_duel_mode_dup_series(const NbOpponent *friends, NbRecordList *records);
