/* Half an inning in the line score. */
#pragma once

#include "core/nb-clue.h"

#include <gtk/gtk.h>

#define NB_TYPE_SCORE_CELL (nb_score_cell_get_type())
G_DECLARE_FINAL_TYPE(NbScoreCell, nb_score_cell, NB, SCORE_CELL, GtkBox)

void nb_score_cell_show(NbScoreCell *self, NbClue clue);

/* Not played yet; @is_next frames it. */
void nb_score_cell_clear(NbScoreCell *self, gboolean is_next);
