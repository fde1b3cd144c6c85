/* A ballpark's line score: a column for each inning, a line for each side, and in each cell the
 * balls and strikes of that throw. */
#pragma once

#include "modes/duel/nb-duel.h"

#include <gtk/gtk.h>

#define NB_TYPE_LINE_SCORE (nb_line_score_get_type())
G_DECLARE_FINAL_TYPE(NbLineScore, nb_line_score, NB, LINE_SCORE, GtkGrid)

void nb_line_score_show(NbLineScore *self, NbDuel *duel);
