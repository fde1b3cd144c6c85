/* The coach's best guess for one position: it searches once, and on request speaks the guess and
 * puts it in the entry.
 *
 * Signal: "found", when the search ends, and after each offer of the guess. */
#pragma once

#include "gui/widgets/nb-digit-entry.h"
#include "reasoning/nb-step.h"

#define NB_TYPE_GUESS_ADVISER (nb_guess_adviser_get_type())
G_DECLARE_FINAL_TYPE(NbGuessAdviser, nb_guess_adviser, NB, GUESS_ADVISER, GObject)

/* Starts the search, which dropping the adviser cancels. */
NbGuessAdviser *nb_guess_adviser_new(NbDigitEntry *entry, const NbEvidence *evidence);

/* Now, or as soon as the guess is found. */
void nb_guess_adviser_offer(NbGuessAdviser *self);

/* Unknown until it is found. */
NbCode nb_guess_adviser_get_guess(const NbGuessAdviser *self);
