/* Games to store, and comparing them with what comes back. */
#pragma once

#include "core/nb-progress.h"
#include "support/games.h"

/* Played through the model: won if the last guess is the secret, else unfinished. */
NbGameState *sample_game(const char *mode, const char *secret, const char *guesses);

/* A finished game of 2 to 9 attempts; one in twelve is given up, one in ten is coached. */
NbGameState *sample_random_game(const char *mode, NbRules rules, GRand *rand);

/* NbGameState items, the same on every call: each shape that a mode makes, finished and not. These
 * are the games of the fixture of format version 1, so they never change. */
GPtrArray *sample_every_shape(void);

/* Those, with notes by place and a mark of practice: the games of the fixture of version 2. */
GPtrArray *sample_second_format(void);

/* Those, with marks of "untimed", and the progress: what the fixture of version 3 holds. */
GPtrArray *sample_third_format(void);
void sample_progress(NbProgress *progress);

/* Given up after that many guesses. */
NbGameState *sample_long_game(guint attempts);

void assert_same_game(const NbGameState *actual, const NbGameState *expected);
