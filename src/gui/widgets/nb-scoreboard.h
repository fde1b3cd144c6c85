/* The inning, the clock, the hidden secret, and the lamps of the last throw.
 *
 * It follows the property "model", which is set once. Without one it shows the computer's guess:
 * set the "inning", the "length", the spaced "digits", the "turn" and "won". The clock needs
 * "shows-clock", and ticks only while it runs and is on screen, so an idle game never wakes the
 * program.
 *
 * A throw of its model is seen and heard as a pitch. If it "celebrates", a win opens it into a home
 * run. */
#pragma once

#include <adwaita.h>

#define NB_TYPE_SCOREBOARD (nb_scoreboard_get_type())
G_DECLARE_FINAL_TYPE(NbScoreboard, nb_scoreboard, NB, SCOREBOARD, AdwBin)

/* The motion of the "turn" that it shows, in silence: for one without a model. */
void nb_scoreboard_play_throw(NbScoreboard *self);
