/* A game told apart into skill and luck: attempts + remaining = par + loss - luck, exactly. */
#pragma once

#include "core/nb-clue.h"

/* One guess under review. S is the candidates before it, g the guess and S' the candidates after;
 * a total T is the sum over the candidates of the guesses that each still needs. */
typedef struct {
    guint number; /* from 1 */
    NbClue clue;
    guint candidates;
    guint candidates_after;
    int ruled_out_by; /* the first earlier clue, given ones included, that g breaks; or -1 */

    gboolean rated; /* what follows is worked out */
    NbCode best;
    guint total;        /* T(S) */
    guint played_total; /* T(S, g) */
    guint total_after;  /* T(S'), and 0 after the winning guess */
    gboolean proven;    /* both total and played_total are */
    gboolean after_proven;
} NbInningRating;

typedef enum { NB_GRADE_BEST, NB_GRADE_GOOD, NB_GRADE_FAIR, NB_GRADE_COSTLY } NbGrade;

typedef enum { NB_LUCK_BAD, NB_LUCK_EVEN, NB_LUCK_GOOD } NbLuck;

gboolean nb_inning_rating_is_win(const NbInningRating *self);

/* The rest needs a rated inning. Figures are in guesses. */

/* What the choice cost: never negative. */
double nb_inning_rating_get_loss(const NbInningRating *self);

/* How much kinder than average the answer was. */
double nb_inning_rating_get_luck(const NbInningRating *self);

NbGrade nb_inning_rating_grade(const NbInningRating *self);
NbLuck nb_inning_rating_grade_luck(const NbInningRating *self);

/* Beyond doubt. Neither an estimate nor the throw that won is held against the player. */
gboolean nb_inning_rating_is_costly(const NbInningRating *self);

/* Its loss or its luck rests on a total that is not proven. */
gboolean nb_inning_rating_is_estimate(const NbInningRating *self);

/* Luck of less than @margin guesses either way is even. */
NbLuck nb_luck_grade(double luck, double margin);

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

NbClues nb_review_get_clues_before(const NbReview *self, guint index);

/* Whether that inning is rated, and the coach's guess could not have been the secret. */
gboolean nb_review_is_best_ruled_out(const NbReview *self, guint index);

gboolean nb_review_is_rated(const NbReview *self);
gboolean nb_review_is_won(const NbReview *self);

/* Of a review that is rated. */
NbReviewSum nb_review_sum_up(const NbReview *self);
