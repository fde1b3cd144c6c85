/* The search off the main thread. A coach does one job at a time, on its own copy of the clues:
 * a new job cancels the one before, and so does dropping the coach. The search's memory lives only
 * as long as its job.
 *
 * Signals, in the main context that asked, and never for a cancelled job:
 * "advised" (const NbAdvice *); "played" (const NbCode *); "rated" (const NbInningRating *). */
#pragma once

#include "solver/nb-rating.h"

#define NB_TYPE_COACH (nb_coach_get_type())
G_DECLARE_FINAL_TYPE(NbCoach, nb_coach, NB, COACH, GObject)

NbCoach *nb_coach_new(void);

/* The best guess that can be found within two seconds. */
void nb_coach_advise(NbCoach *self, NbRules rules, NbClues clues);

/* The next guess of the coach's own line: nb_solver_play(). */
void nb_coach_play(NbCoach *self, NbRules rules, NbClues clues);

/* Rates a copy of @review within ten seconds, and tells each inning as it is worked out. */
void nb_coach_review(NbCoach *self, const NbReview *review);

void nb_coach_cancel(NbCoach *self);
