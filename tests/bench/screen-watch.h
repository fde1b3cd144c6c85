/* Times what appears on the private desktop's screen, for any toolkit. The X server says when
 * something is drawn, so looking takes little processor from the program that draws. */
#pragma once

#include "desktop/screen.h"

/* Returns once the active window belongs to @process and shows eight colours. */
void screen_watch_await_first_pixels(GPid process);

/* A part of the active window, in fractions of its size. */
typedef struct {
    double left;
    double top;
    double right;
    double bottom;
} Patch;

/* Presses @chords, and returns the milliseconds until @patch looks different. */
double screen_watch_time_keys(const char *chords, Patch patch);

double milliseconds_since(gint64 start);
