/* The first try at each day and each challenge, in the progress under "tried/". */
#pragma once

#include "core/nb-game-state.h"
#include "core/nb-progress.h"

typedef enum {
    NB_TRY_NONE,
    NB_TRY_BEGUN,
    NB_TRY_KNOWN, /* the player made the number, passed it on, or erased the try */
    NB_TRY_MISSED,
    NB_TRY_WON,
} NbTryState;

typedef struct {
    NbTryState state;
    guint attempts; /* of a win */
    gboolean is_practice;
} NbTry;

/* A @key is what a kind's dup_try_key() gives. */
NbTry nb_tries_find(const NbProgress *progress, const char *key);

/* What follows @prefix in the keys that have a try. */
char **nb_tries_list(const NbProgress *progress, const char *prefix);

/* A game is a try from its first guess on. The first that counts has the last word. */
void nb_tries_note_game(NbProgress *progress, const char *key, const NbGameState *game);
void nb_tries_note_known(NbProgress *progress, const char *key);
