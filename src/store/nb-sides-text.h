/* A game's sides as the text that is stored, a line each:
 * secret|given clues|turns|notes|advice used, as in "kcfa||123=1,1 456=0,0|.o..xxx...|0". */
#pragma once

#include "core/nb-game-state.h"

char *nb_sides_text_write(const NbGameState *game);

/* Replaces the sides of @game, whose rules must be set; @id is the stored game's. Reuses their
 * memory, so that a long career is read without allocating. Checks the syntax only. */
gboolean nb_sides_text_read(const char *text, const char *id, NbGameState *game);
