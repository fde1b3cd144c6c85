/* Playing the modes on the stage. */
#pragma once

#include "gui/stage.h"

NbLobby *stage_lobby(const Stage *stage);
NbGameState *stage_snapshot(const Stage *stage);

/* The secret that @side of the game in hand is after. */
NbCodeText stage_secret(const Stage *stage, guint side);

/* Waits until the computer, if the mode has one, no longer thinks. */
void stage_await_computer(const Stage *stage);

/* As the digit keys would, each when the computer has thought. */
void stage_type(const Stage *stage, const char *digits);

/* Activates the first row in the front window that shows @part. */
void stage_pick_row(const Stage *stage, const char *part);

/* Throws @count different numbers that are not the first side's secret. */
void stage_miss(const Stage *stage, guint count);

char *stage_read_clipboard(const Stage *stage);

/* The names of every widget in the front window, hidden ones too, and the text of every label
 * and entry: all that an accessibility client could find. */
char *stage_read_everything(const Stage *stage);

/* Picks the time zone in which it is now noon, today or yesterday, so no test meets midnight. */
void set_noon(int days_ago);
