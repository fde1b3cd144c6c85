/* What one finished game earns: its stars, and its review, which is worked out off the main thread
 * and which the third star may have to wait for.
 *
 * Properties: "stars", the count so far; "is-pending", while the third or a stage's pass is open;
 * "passes", whether by now the game is known to pass a stage; "is-rating", until the review has
 * come; and then the first "costly-inning", from 1, or 0. */
#pragma once

#include "core/nb-properties.h"
#include "modes/nb-stars.h"
#include "modes/season/nb-season.h"
#include "play/nb-rater.h"

#define NB_TYPE_AWARD (nb_award_get_type())
G_DECLARE_FINAL_TYPE(NbAward, nb_award, NB, AWARD, GObject)

/* @game is finished and has stars. @stage is the one that it was played for, or NULL. */
NbAward *nb_award_new(const NbGameState *game, const NbStage *stage);

NbMerit nb_award_get_merit(const NbAward *self);

/* @self is NULL for a game that has no award. */
NbSharer nb_award_get_sharer(const NbAward *self, const NbProgress *player);

/* The innings up to the costly one, if there is one: see nb-innings-text.h. */
char *nb_award_dup_costly_innings(const NbAward *self);

/* Once: adds the stars that it has now to the total. The third, a pass and the review for @rater,
 * follow when they come. Until then the game waits in the progress, so that a quit or a kill costs
 * none. */
void nb_award_credit(NbAward *self, NbRater *rater);

/* The awards that still waited in the progress, as new NbAward items that go on. */
GPtrArray *nb_award_list_waiting(NbRater *rater);
