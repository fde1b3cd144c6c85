/* A game's clock. It ticks only while the clock runs and is on screen, so an idle game never
 * wakes the program. */
#pragma once

#include "core/nb-game-model.h"

#include <adwaita.h>

#define NB_TYPE_CLOCK_LABEL (nb_clock_label_get_type())
G_DECLARE_FINAL_TYPE(NbClockLabel, nb_clock_label, NB, CLOCK_LABEL, AdwBin)

void nb_clock_label_set_model(NbClockLabel *self, NbGameModel *model);
