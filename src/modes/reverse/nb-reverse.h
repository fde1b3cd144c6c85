/* The computer hunts a number that the player keeps in mind, and the player answers.
 *
 * It adds to NbGame the signals "answered" (NbTurn), for a new answer or a corrected one, and
 * "moved-on", after that and whenever else the stage or the doubts are new. */
#pragma once

#include "modes/nb-mode.h"

typedef enum {
    NB_REVERSE_THINKING,
    NB_REVERSE_ASKING,
    NB_REVERSE_CONTRADICTED, /* no number fits the answers */
    NB_REVERSE_OVER,
} NbReverseStage;

#define NB_TYPE_REVERSE (nb_reverse_get_type())
G_DECLARE_FINAL_TYPE(NbReverse, nb_reverse, NB, REVERSE, NbGame)

NbReverse *nb_reverse_new(const NbModeContext *context);

/* Drops the game in hand without a record, and takes up a copy of @game. */
void nb_reverse_restore(NbReverse *self, const NbGameState *game);

/* Corrects the answer at @index or, one past the last, answers the guess that is being asked.
 * A winning answer drops the ones after it. A refusal, an NB_ANSWER_ERROR, changes nothing. */
gboolean nb_reverse_answer(NbReverse *self, guint index, NbResult result, GError **error);

/* After a contradiction the player may tell the number, and then have the answers mended by it.
 * The guesser hears of it only through those answers. */
gboolean nb_reverse_tell(NbReverse *self, const char *text, GError **error);
void nb_reverse_mend(NbReverse *self);

/* Unknown unless it was told, or a contradicted answer says that a guess was right. */
NbCode nb_reverse_get_told(NbReverse *self);

/* A GArray of guint: the answers that are wrong by the told number; without one, those that alone
 * would explain the contradiction, which are none when at least two are wrong. */
GArray *nb_reverse_list_doubts(NbReverse *self);

NbReverseStage nb_reverse_get_stage(NbReverse *self);

/* Unknown unless it is being asked. */
NbCode nb_reverse_get_guess(NbReverse *self);

/* The answers so far: as clues, valid until the next change, and as NbTurn items. */
NbClues nb_reverse_get_clues(NbReverse *self);
GListModel *nb_reverse_get_turns(NbReverse *self);
