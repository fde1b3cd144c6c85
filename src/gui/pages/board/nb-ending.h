/* What follows the verdict on the board: a personal best, what the mode offers, the review in one
 * line, and at most one next step. */
#pragma once

#include "play/nb-game-manager.h"

#include <gtk/gtk.h>

#define NB_TYPE_ENDING (nb_ending_get_type())
G_DECLARE_FINAL_TYPE(NbEnding, nb_ending, NB, ENDING, GtkBox)

/* For the manager's finished game; @is_fresh if it has only just ended. The coach rates it in the
 * background for as long as this lives. */
NbEnding *nb_ending_new(NbGameManager *manager, gboolean is_fresh);

/* What is worth hearing at once. It may be empty. */
char *nb_ending_describe(const NbEnding *self);
