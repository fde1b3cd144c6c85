/* The inning, the clock, the hidden secret, and the lamps of the last throw. */
#pragma once

#include "core/nb-game-model.h"

#include <adwaita.h>

#define NB_TYPE_SCOREBOARD (nb_scoreboard_get_type())
G_DECLARE_FINAL_TYPE(NbScoreboard, nb_scoreboard, NB, SCOREBOARD, AdwBin)

void nb_scoreboard_set_model(NbScoreboard *self, NbGameModel *model);

/* Shows or hides the clock as the preference says. */
void nb_scoreboard_follow_settings(NbScoreboard *self, GSettings *settings);
void nb_scoreboard_hide_clock(NbScoreboard *self);

/* In place of a model: shows the computer's @guess, which may be unknown, and no clock. */
void nb_scoreboard_show_guess(NbScoreboard *self, guint inning, NbCode guess, guint length);

/* After that: lights the lamps. */
void nb_scoreboard_show_result(NbScoreboard *self, NbResult result, guint length);
