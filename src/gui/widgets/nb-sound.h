/* The game's sounds, worked out from sines. None says what is not also shown and spoken. */
#pragma once

#include "core/nb-turn.h"

#include <gtk/gtk.h>

/* A throw, in milliseconds, for the eye and the ear alike: the ball flies, and then each lamp
 * lights in its turn. Five lamps end within half a second. */
enum { NB_PITCH_MS = 170, NB_LAMP_MS = 62, NB_SOUND_RATE = 22050 };

/* Plays the throw, if the action "sound" of @widget's window is on. */
void nb_sound_play_turn(GtkWidget *widget, const NbTurn *turn);
