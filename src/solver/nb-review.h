/* A game told apart into skill and luck: attempts + remaining = par + loss - luck, exactly. */
#pragma once

#include "solver/nb-inning-rating.h"

typedef struct {
    NbRules rules;
    guint given;     /* how many of the clues were known before the first guess */
    GArray *clues;   /* NbClue: the given ones, then the turns */
    GArray *innings; /* NbInningRating, one for each turn; never empty */
} NbReview;

/* In guesses. */
typedef struct {
    guint attempts;
    double remaining; /* still to expect where the game stopped short of a win */
    double par;
    double loss;
    double luck;
    gboolean proven;
} NbReviewSum;

#define NB_REVIEW_ERROR (nb_review_error_quark())
GQuark nb_review_error_quark(void);

typedef enum { NB_REVIEW_ERROR_TOO_LONG } NbReviewError;

enum { NB_MAX_REVIEWED_GUESSES = 1000 };

/* Ask it before a review is made. */
gboolean nb_review_check_size(guint guesses, GError **error);

/* Counts the candidates at once and leaves the innings to be rated. NULL if there is nothing to
 * review: no turn, or no secret that fits every clue. Turns after a winning one are left out. */
NbReview *nb_review_new(NbRules rules, NbClues given, NbClues turns);
NbReview *nb_review_copy(const NbReview *self);
void nb_review_free(NbReview *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(NbReview, nb_review_free)

/* @index counts from 0. */
NbInningRating *nb_review_get_inning(const NbReview *self, guint index);

gboolean nb_review_is_rated(const NbReview *self);
gboolean nb_review_is_won(const NbReview *self);

/* Of a review that is rated. */
NbReviewSum nb_review_sum_up(const NbReview *self);
