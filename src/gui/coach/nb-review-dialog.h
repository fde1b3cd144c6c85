/* The review of a finished game: a sentence on skill and luck, a chart, and a row for each inning
 * that fills in as the coach works it out. Closing it cancels that work. */
#pragma once

#include "core/nb-game-state.h"
#include "gui/dialogs/nb-dialog.h"

#define NB_TYPE_REVIEW_DIALOG (nb_review_dialog_get_type())
G_DECLARE_FINAL_TYPE(NbReviewDialog, nb_review_dialog, NB, REVIEW_DIALOG, NbDialog)

/* The game is over, its mode has a review, and the player threw at least once. */
gboolean nb_review_dialog_accepts(const NbGameState *game);

/* Reviews one @side of @game, of which it keeps nothing. FALSE, and no dialog, if the game
 * is not accepted or no secret fits its clues. */
gboolean nb_review_dialog_open(GtkWidget *parent, const NbGameState *game, guint side);

/* The same, with the row of that @inning open. It counts from 1. */
gboolean nb_review_dialog_open_at(GtkWidget *parent, const NbGameState *game, guint side,
                                  guint inning);
