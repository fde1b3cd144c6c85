/* What earns a star: the one home of that rule, for every mode that has them. */
#pragma once

#include "core/nb-game-state.h"
#include "core/nb-progress.h"
#include "solver/nb-review.h"

/* Each needs the one before it. */
typedef enum { NB_STAR_ANSWER, NB_STAR_UNAIDED, NB_STAR_FLAWLESS, NB_STAR_COUNT } NbStar;

/* All that the stars look at. Attempts and time are not among it: they are luck and haste. */
typedef struct {
    gboolean is_replay;
    gboolean is_done;   /* won, solved or finished */
    gboolean is_helped; /* by the coach, or by an answer that was shown */
    gboolean is_flawed; /* by a costly throw, a wrong answer or a wrong mark */
} NbMerit;

guint nb_stars_count(NbMerit merit);

/* The player's total, in the progress under "stars/". */
void nb_stars_add(NbProgress *progress, guint count);
guint nb_stars_get_total(const NbProgress *progress);

/* For what can be done again, and adds to the total only the stars beyond its most so far. Those
 * are in the progress under @prefix and @name. */
void nb_stars_note_most(NbProgress *progress, const char *prefix, const char *name, guint count);
guint nb_stars_get_most(const NbProgress *progress, const char *prefix, const char *name);

/* Translated: a word or two. */
const char *nb_star_get_title(NbStar star);

/* "2 of 3 stars: Solved, On my own" */
char *nb_stars_describe(guint count);

/* Why the third star was earned or was not. @costly_inning is from 1, or 0 if none is known. */
char *nb_stars_dup_third_note(gboolean has_review, gboolean is_flawed, guint costly_inning);

/* Of a rated @review: the first inning, from 1, that costs the third star; or 0. */
guint nb_stars_find_costly_inning(const NbReview *review);

/* Whether the player guesses in @game, so that it can earn any. */
gboolean nb_game_has_stars(const NbGameState *game);

/* Of a finished game that has stars, for the side that stands for it. Where its kind has a review,
 * only that can tell whether it is flawed. */
NbMerit nb_merit_of_game(const NbGameState *game);
