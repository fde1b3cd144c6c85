/* Skill and luck over a career: a trend for each mode and set of rules, in the progress. */
#pragma once

#include "core/nb-progress.h"
#include "core/nb-summary.h"
#include "solver/nb-review.h"

/* All that is under this goes with the career's games. */
#define NB_SKILL_KEYS "skill/"

/* In thousandths of a guess. */
typedef struct {
    gint64 loss;
    gint64 luck;
} NbSkill;

/* Of a rated @review. Neither an estimate nor the throw that won adds to the loss. */
NbSkill nb_skill_of_review(const NbReview *review);

/* For games that count, in the order of play. Only one played to its end without the coach shows
 * the player's skill, so any other is left out. */
void nb_skill_add(NbProgress *progress, const NbGameState *game, NbSkill skill);

/* As it should be shown. It may have no period. */
NbTrend nb_skill_get_trend(const NbProgress *progress, const char *mode, NbRules rules);

/* In guesses a game; @period must have one. */
double nb_skill_mean_loss(NbPeriod period);
double nb_skill_mean_luck(NbPeriod period);
