/* A game that came as a code. Its choice is any text that holds one; without it a number is
 * drawn, and its code lets others race for the same one. */
#pragma once

#include "modes/challenge/nb-challenge-code.h"
#include "modes/nb-mode.h"

extern const NbGameKind nb_challenge_kind;

/* A chat message with the code; for a game that was won, also with the score to beat. */
char *nb_challenge_dup_message(NbChallenge challenge);
char *nb_challenge_dup_message_of_game(const NbGameState *game);

char *nb_challenge_dup_code_of_game(const NbGameState *game);
