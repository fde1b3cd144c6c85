/* What a player does again and again, by keyboard. Each returns when the program has done it. */
#pragma once

#include "desktop/app.h"

/* Space-separated guesses, each of which must be judged. */
void play_guesses(App *app, const char *guesses);

/* Presses @chords, and waits for the dialog whose title holds @title. */
void play_open(App *app, const char *chords, const char *title);

/* Presses @chords in a dialog, and waits for the focus to be back in the main window's entry. */
void play_close(App *app, const char *chords);

/* Tabs to the control whose name holds @part. */
void play_tab_to(App *app, const char *part);

/* Presses @chords, and returns the name of the control that the focus moves to. */
char *play_move_focus(App *app, const char *chords);

/* Ctrl+G, and yes. */
void play_give_up(App *app);

/* Throws @guess at a secret that the test does not know, and gives up unless that wins. */
void play_to_the_end(App *app, const char *guess);
