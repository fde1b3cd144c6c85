/* The file of stored games that the next launch on the stage will find. */
#pragma once

#include "gui/stage.h"

/* It lives as long as the test program. */
const char *stored_path(void);

void store_snapshot(const NbGameState *game);

/* An unfinished solo game, or a won one in the career. */
void store_game(const char *secret, const char *guesses);

/* Puts @text in the file's place. */
void store_junk(const char *text);

/* Relaunches onto a "game", a "career", a "damaged" file or a "newer" one. */
void stage_find_stored(Stage *stage, const char *what);
