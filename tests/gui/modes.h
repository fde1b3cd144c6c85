/* Playing the modes in the window. */
#pragma once

#include "gui/window-fixture.h"

NbGameState *window_dup_state(const WindowFixture *fixture);

/* The secret that @side of the game in hand is after. */
NbCodeText window_secret(const WindowFixture *fixture, guint side);

/* Waits until the computer, if the mode has one, no longer thinks. */
void window_await_computer(const WindowFixture *fixture);

/* As the digit keys would, each when the computer has thought. */
void window_type(const WindowFixture *fixture, const char *digits);

/* Activates the first row or tile in the front window that shows @part. */
void window_pick_row(const WindowFixture *fixture, const char *part);

/* Throws @count different numbers that are not the first side's secret. */
void window_miss(const WindowFixture *fixture, guint count);

char *window_read_clipboard(const WindowFixture *fixture);

/* The names of every widget in the front window, hidden ones too, and the text of every label
 * and entry: all that an accessibility client could find. */
char *window_read_everything(const WindowFixture *fixture);

/* Picks the time zone in which it is now noon, today or yesterday, so no test meets midnight. */
void set_noon(int days_ago);
