/* The search behind a review: it rates each inning against the best guess. */
#pragma once

#include "solver/nb-review.h"
#include "solver/nb-solver.h"

typedef void (*NbInningFunc)(const NbInningRating *inning, gpointer data);

typedef struct {
    NbLimits limits;   /* its time is for each position */
    GTimeSpan budget;  /* for the whole review; 0: none */
    NbInningFunc told; /* called as each inning is rated; may be NULL */
    gpointer data;
} NbRating;

/* The work limit for each search of a review in the background: some tens of milliseconds, on one
 * thread. Only 5 digits need more. */
enum { NB_BACKGROUND_WORK = 20000000 };

/* Works from the last inning back, since an inning's luck needs the total of the next, and the
 * late ones take no time. Leaves the rest unrated once cancelled. */
void nb_rating_run(const NbRating *rating, NbReview *review);
