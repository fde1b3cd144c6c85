/* The file of stored games that the next launch in the window will find. */
#pragma once

#include "gui/window-fixture.h"

/* It lives as long as the test program. */
const char *stored_path(void);

void store_snapshot(const NbGameState *game);

/* An unfinished solo game, or a won one in the career. */
void store_game(const char *secret, const char *guesses);

/* A won game in the career, after @misses guesses that count upwards from the lowest. */
void store_long_game(const char *secret, guint misses);

/* Puts @text in the file's place. */
void store_junk(const char *text);

/* Relaunches onto a "game", a "career", a "season" in its second league, a "damaged" file or a
 * "newer" one. */
void window_find_stored(WindowFixture *fixture, const char *what);
