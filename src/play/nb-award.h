/* The stars of one finished game, and the player's total. The third may have to wait for a review,
 * which is worked out off the main thread.
 *
 * Properties: "stars", the count so far; "is-pending", while the third or a stage's pass is open;
 * "costly-inning", from 1, or 0; "passes", whether by now the game is known to pass a stage. */
#pragma once

#include "core/nb-properties.h"
#include "modes/nb-stars.h"
#include "modes/season/nb-season.h"

#define NB_TYPE_AWARD (nb_award_get_type())
G_DECLARE_FINAL_TYPE(NbAward, nb_award, NB, AWARD, GObject)

/* @game is finished and has stars. @stage is the one that it was played for, or NULL. */
NbAward *nb_award_new(const NbGameState *game, const NbStage *stage);

NbMerit nb_award_get_merit(const NbAward *self);

/* Adds its stars to the total, once: those that it has now, and the third when it comes. Until then
 * the game waits in @progress too, so that a quit or a kill does not cost that star, or
 * the pass. */
void nb_award_credit(NbAward *self, NbProgress *progress);

/* The awards that still waited in @progress, as new NbAward items that go on. */
GPtrArray *nb_award_list_waiting(NbProgress *progress);
